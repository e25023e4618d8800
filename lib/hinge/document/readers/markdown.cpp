#include <fmt/core.h>

#include <string>

#include "hinge/document/readers/directives.hpp"
#include "hinge/document/readers/displays.hpp"
#include "hinge/document/readers/fences.hpp"
#include "hinge/document/readers/markdown_blocks.hpp"
#include "hinge/document/readers/myst.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::readers {
namespace {

using namespace text;

constexpr int max_note_depth = 8;  // notes inside notes

// The YAML between two lines of dashes at the very top: settings, not text.
Span front_matter(std::string_view text, Span part) {
  const auto line_at = [&](std::size_t at) {
    return slice(text, trimmed(text, {at, line_end(text, at)}));
  };
  text = text.substr(0, part.end);
  const std::size_t second = line_end(text, part.begin) + 1;
  if (line_at(part.begin) == "---" && second < part.end && line_at(second).find(':') != nowhere) {
    for (std::size_t at = second; at < part.end; at = line_end(text, at) + 1) {
      if (is_one_of(line_at(at), {"---", "..."})) return {part.begin, line_end(text, at)};
    }
  }
  return {part.begin, part.begin};
}

// In MkDocs the indented lines after one of these are a note or a tab, and not code.
bool is_note_title(std::string_view line) {
  return line.starts_with("!!! ") || line.starts_with("???") ||
         (line.starts_with("===") && line.find('"') != nowhere);
}

class MarkdownReader {
 public:
  MarkdownReader(Draft& draft, Span part, int depth)
      : draft_(draft),
        text_(std::string_view(draft.document.visible).substr(0, part.end)),
        part_(part),
        depth_(depth) {}

  void read() {
    const Format format = draft_.document.format;
    const bool is_commonmark = depth_ == 0 && format != Format::mdx && format != Format::plain;
    const std::vector<Span> hidden = respell_blocks(draft_, part_, is_commonmark);
    outline_ = outline_markdown(draft_.document.visible, part_, is_commonmark);
    read_comments(draft_, part_, shelters());
    respell_inline_code(draft_, outline_.inline_code);

    std::string_view previous;
    for (Block& block : outline_.blocks) {
      block.span.begin = std::max(block.span.begin, read_to_);
      if (block.span.begin >= block.span.end) continue;
      const bool follows_note_title = is_note_title(previous);
      previous = slice(text_, block.span);
      if (block.kind == Block::html) {
        read_html(draft_, block.span);
      } else if (block.kind == Block::indented && follows_note_title) {
        read_note(block.span);
      } else if (block.kind == Block::indented && may_hold_marks(previous)) {
        draft_.indented.push_back(block.span);
        read_note(block.span);
      } else if (block.kind == Block::fenced || block.kind == Block::indented) {
        read_code(block);
        if (block.kind == Block::indented) pass_script(block.span);
      } else {
        read_text(block);
      }
    }
    for (const Span div : merged(hidden)) draft_.hide_but_for_macros(div);
  }

 private:
  // Only code that is plainly shut off may quote a mark. A note's marks are read with the note.
  std::vector<Shelter> shelters() const {
    std::vector<Shelter> found;
    found.reserve(outline_.inline_code.size());
    for (const Span code : outline_.inline_code) found.push_back({code, Comment::in_code_span});
    const auto blocks = static_cast<long>(found.size());
    for (const Block& block : outline_.blocks) {
      if (block.kind != Block::fenced && block.kind != Block::indented) continue;
      const Fenced content = content_of(block);
      if (content == Fenced::maths || content == Fenced::list_table || content == Fenced::csv_table)
        continue;
      found.push_back({block.span});
      if (is_left_open(block, content)) found.back().style = Comment::in_open_fence;
    }
    std::inplace_merge(
        found.begin(), found.begin() + blocks, found.end(),
        [](const Shelter& one, const Shelter& other) { return one.span.begin < other.span.begin; });
    return found;
  }

  Fenced content_of(const Block& block) const {
    return fenced_content(block.info, slice(text_, block.span));
  }

  bool is_left_open(const Block& block, Fenced content) const {
    return block.kind == Block::fenced && (content == Fenced::code || content == Fenced::plain) &&
           !is_closed(text_, block.span);
  }

  void refuse(const std::string& message, Span span) {
    draft_.document.errors.emplace_back(message, span);
  }

  void read_note(Span inside) {
    if (depth_ < max_note_depth) return MarkdownReader(draft_, inside, depth_ + 1).read();
    refuse(fmt::format("this passes the limit of {} notes inside each other", max_note_depth),
           inside);
  }

  void read_code(const Block& block) {
    const Fenced content = content_of(block);
    const std::size_t swallowed = slice(text_, block.span).find("```hinge");
    if (swallowed != nowhere && is_left_open(block, content)) {
      const std::size_t at = block.span.begin + swallowed;
      refuse("this fence is inside one that is never closed", {at, line_end(text_, at)});
    }
    const Span inside = without_options(block);
    switch (content) {
      case Fenced::statements: return draft_.add_comment({Comment::fence, inside, inside});
      case Fenced::misspelt:
        return refuse(fmt::format("this fence's language is '{}'; did you mean 'hinge'?",
                                  language_of(block.info)),
                      block.span);
      case Fenced::prose: return read_note(inside);
      case Fenced::list_table: return add_table(list_table(text_, block.span));
      case Fenced::csv_table: return add_table(csv_table(text_, block.span));
      case Fenced::rst: return read_rst(draft_, inside);
      case Fenced::maths: draft_.add_passage(Passage::maths, inside); break;
      case Fenced::plain: draft_.add_passage(Passage::plain_fence, inside); break;
      case Fenced::code: draft_.add_passage(Passage::code, block.span); break;
    }
  }

  // A notebook that is saved as Markdown indents only the first lines of a script in its output.
  void pass_script(Span code) {
    const std::string_view opening = slice(text_, trimmed(text_, code));
    if (!opening.starts_with("<script") || opening.find("</script") != nowhere) return;
    if (const std::size_t end = closable_.find("</script", code.end); end != nowhere)
      read_to_ = line_end(text_, end);
    else
      closable_ = {};
  }

  // A directive's options are lines with colons, or YAML.
  Span without_options(const Block& block) const {
    if (!block.info.starts_with('{')) return block.span;
    return {std::max(options_end(text_, block.span), front_matter(text_, block.span).end),
            block.span.end};
  }

  void add_table(ListTable listed) {
    auto& [table, has_headings] = listed;
    for (auto& row : table.rows) {
      for (Span& cell : row) cell = draft_.add_passage(Passage::cell, cell);
    }
    draft_.add_table(std::move(table), has_headings);
  }

  // md4c knows nothing of displayed maths, and may have cut it into lists and headings.
  void read_text(const Block& block) {
    const auto add_text = [&](Span span) {
      if (span.begin >= span.end) return;
      if (block.kind == Block::heading) {
        draft_.add_passage(Passage::heading, span);
      } else {
        read_paragraph(draft_, span);
      }
    };
    obscure_shortcodes(draft_, block.span);
    const auto searched = text_.substr(0, block.span.end);
    read_to_ = block.span.begin;
    for (auto at = read_to_; (at = searched.find_first_of("$\\", at)) != nowhere;) {
      const auto display = displays_.at(at);
      if (display && display->stands_apart) {
        add_text({read_to_, at});
        draft_.add_passage(Passage::maths, display->inside);
        read_to_ = label_end(text_, display->span.end);
        blank(draft_.document.visible, {display->span.end, read_to_});
      }
      at = display ? display->span.end : at + (text_[at] == '\\' ? 2 : 1);
    }
    add_text({read_to_, block.span.end});
  }

  Draft& draft_;
  std::string_view text_;
  Span part_;
  int depth_;
  Outline outline_;
  Displays displays_{text_, outline_.code};
  std::size_t read_to_ = 0;
  std::string_view closable_ = text_;  // empty once it is known that no more scripts end
};

}  // namespace

void read_markdown(Draft& draft, Span part) {
  std::string& text = draft.document.visible;
  const Span settings = front_matter(text, part);
  read_comments(draft, settings, {{settings, Comment::in_front_matter}});
  blank(text, settings);
  // The spaces that stand for a byte-order mark must not count as an indent.
  if (part.begin == 0 && draft.document.text.starts_with(byte_order_mark)) {
    part.begin = std::min(part.end, byte_order_mark.size());
  }
  MarkdownReader(draft, {std::max(part.begin, settings.end), part.end}, 0).read();
}

}  // namespace hinge::readers
