#include "hinge/document/readers/myst.hpp"

#include <algorithm>

#include "hinge/document/readers/directives.hpp"
#include "hinge/document/readers/markdown_blocks.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::readers {
namespace {

using namespace text;

constexpr std::size_t longest_name = 80;  // bytes of a directive's or role's name, or a label
constexpr std::size_t longest_shortcode = 400;

// The `name` of the `{name}` that `text` starts with; empty if there is none.
std::string_view braced_name(std::string_view text) {
  const std::size_t end = text.substr(0, longest_name).find_first_of("} \n");
  const bool is_name = text.starts_with('{') && end != nowhere && text[end] == '}';
  return is_name && is_letter(text[1]) ? text.substr(1, end - 1) : "";
}

// What is hidden only in some formats is shown in the others.
bool hides(std::string_view attributes) {
  const auto has = [&](std::string_view words) { return attributes.find(words) != nowhere; };
  return attributes == "hidden" || has(".hidden}") || has(".hidden ") ||
         (has(".content-hidden") && !has("when-") && !has("unless-"));
}

class BlockRespeller {
 public:
  BlockRespeller(Draft& draft, Span part, std::vector<Span> code)
      : draft_(draft),
        text_(std::string_view(draft.document.visible).substr(0, part.end)),
        code_(std::move(code)),
        next_(part.begin) {}

  std::vector<Span> read() && {
    while (next_ < text_.size()) {
      const Span line = take_line();
      const auto words = slice(text_, line);
      if (words.empty() || touches(code_, {line.begin, line.begin})) continue;
      if (words.starts_with(":::")) {
        read_fence(line);
      } else if (draft_.is_myst && words.find("-->") == nowhere) {
        read_myst_line(line);
      }
    }
    return std::move(hidden_);
  }

 private:
  struct Div {
    std::size_t begin;
    bool is_hidden;
  };

  Span take_line() {
    const Span line{next_, line_end(text_, next_)};
    next_ = line.end + 1;
    return trimmed(text_, line);
  }

  std::size_t colons_of(Span line) const {
    return std::min(line.end, text_.find_first_not_of(':', line.begin)) - line.begin;
  }

  void read_myst_line(Span line) {
    const auto words = slice(text_, line);
    if (words.starts_with('%')) {
      draft_.add_comment({Comment::latex, line, {line.begin + 1, line.end}});
    } else if (words.starts_with("+++") ||
               (words.starts_with('(') && words.ends_with(")=") && is_letter(words[1]) &&
                words.find_first_of(" +") == nowhere)) {
      blank(draft_.document.visible, line);  // a break between cells, or the target of a link
    }
  }

  void read_fence(Span line) {
    const Span info = trimmed(text_, {line.begin + colons_of(line), line.end});
    const auto words = slice(text_, info);
    const auto directive = braced_name(words);
    if (directive == "hinge" ||
        directive_content(directive, "").value_or(Fenced::prose) != Fenced::prose) {
      return respell_as_tildes(line);
    }

    const std::size_t length =
        words.starts_with('{') ? words.find('}') + 1 : word_at(words, 0).size();
    if (!words.empty() && !words.starts_with("<!")) {
      open_.push_back({line.begin, hides(words.substr(0, length))});
    } else if (!open_.empty()) {
      if (open_.back().is_hidden) hidden_.push_back({open_.back().begin, line.end});
      open_.pop_back();
    }
    // Any title after the name becomes a heading, so that it stays apart from the text below.
    const Span marker{line.begin, info.begin + length};
    overwrite(draft_.document.visible, marker, marker.end < line.end ? "#" : "");
    if (!directive.empty() && next_ < text_.size())
      blank(draft_.document.visible, {next_, options_end(text_, {next_, text_.size()})});
  }

  void respell_as_tildes(Span opener) {
    const auto respell = [&](Span line) {
      std::fill_n(&draft_.document.visible[line.begin], colons_of(line), '~');
    };
    const std::size_t least = colons_of(opener);
    respell(opener);
    while (next_ < text_.size()) {
      const Span line = take_line();
      if (line.end - line.begin >= least && colons_of(line) == line.end - line.begin)
        return respell(line);
    }
  }

  Draft& draft_;
  std::string_view text_;
  std::vector<Span> code_;
  std::size_t next_;
  std::vector<Div> open_;
  std::vector<Span> hidden_;
};

// `r mean(x)` is code that knitr replaces by its value, and `r = 2` is not.
bool is_inline_r(std::string_view code) {
  return code.size() > 2 && code.starts_with("r ") && (is_word(code[2]) || code[2] == '(');
}

}  // namespace

bool is_myst(std::string_view text) {
  for (const std::string_view fence : {"```{", ":::{"}) {
    for (std::size_t at = 0; (at = text.find(fence, at)) != nowhere; ++at) {
      if (directive_content(braced_name(text.substr(at + 3)), "")) return true;
    }
  }
  return text.find("{math}`") != nowhere || text.find("format_name: myst") != nowhere;
}

std::vector<Span> respell_blocks(Draft& draft, Span part, bool is_commonmark) {
  std::string& text = draft.document.visible;
  if (!draft.is_myst && slice(text, part).find(":::") == nowhere) return {};
  const std::string kept(slice(text, part));  // outlining blanks the signs of quotations
  std::vector<Span> code = outline_markdown(text, part, is_commonmark).code;
  std::ranges::copy(kept, &text[part.begin]);
  return BlockRespeller(draft, part, std::move(code)).read();
}

void respell_inline_code(Draft& draft, const std::vector<Span>& code) {
  const std::string_view text = draft.document.visible;
  for (const Span inside : code) {
    const auto before =
        slice(text, {inside.begin - std::min(inside.begin, longest_name), inside.begin});
    if (!before.ends_with('`') || !text.substr(inside.end).starts_with('`')) continue;
    const auto role = before.substr(std::min(before.size(), before.rfind('{')));
    const auto name = braced_name(role);
    const auto source = slice(text, inside);
    if (!name.empty() && name.size() + 3 == role.size()) {
      read_role(draft, std::string(name), {inside.begin - role.size(), inside.end + 1}, inside);
    } else if (is_inline_r(source) ||
               is_one_of(braced_name(source), {"r", "python", "julia", "ojs"})) {
      draft.obscure({inside.begin - 1, inside.end + 1});
    }
  }
}

void obscure_shortcodes(Draft& draft, Span part) {
  const auto text = std::string_view(draft.document.visible).substr(0, part.end);
  for (std::size_t at = part.begin; (at = text.find("{{<", at)) != nowhere; ++at) {
    const std::size_t length = text.substr(at, longest_shortcode).find(">}}");
    if (length != nowhere) draft.obscure({at, at + length + 3});
  }
}

std::size_t label_end(std::string_view text, std::size_t at) {
  const auto line = text.substr(at, line_end(text.substr(at, longest_name), 0));
  const Span label = trimmed(line, {0, line.size()});
  const auto words = slice(line, label);
  const bool is_label = (words.starts_with("{#") && words.find('}') == words.size() - 1) ||
                        (words.starts_with('(') && words.find_first_of(" )") == words.size() - 1);
  return is_label ? at + label.end : at;
}

}  // namespace hinge::readers
