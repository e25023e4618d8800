// The blocks of HTML. Inline tags and entities stay in the passages, for the notation to read.

#include <optional>
#include <string>
#include <utility>

#include "hinge/document/readers/draft.hpp"
#include "hinge/document/readers/html_tags.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::readers {
namespace {

using namespace text;

constexpr std::size_t longest_inline_tag = 200;  // bytes; a longer one is blanked whole

bool is_cell(const Tag& tag) { return tag.name == "td" || tag.name == "th"; }

// Gathers the innermost tables: one that holds another only lays the page out.
class Tables {
 public:
  explicit Tables(Draft& draft) : draft_(draft) {}

  void add_tag(const Tag& tag) {
    if (tag.closes) return;
    if (tag.name == "table") {
      if (table_ && table_->span.end > tag.span.begin) table_.reset();
      finish();
      table_.emplace().span = {tag.span.begin, tag.reach};
    }
    if (!table_ || tag.span.begin >= table_->span.end) return;
    if (tag.name == "tr" || (is_cell(tag) && table_->rows.empty())) table_->rows.emplace_back();
    if (is_cell(tag)) add_cell(tag, table_->rows.back());
  }

  bool is_in_cell(std::size_t offset) const { return table_ && offset < cell_end_; }

  // A cell's text may be inside a paragraph of its own, or several.
  void add_text(Span text) {
    if (text.begin == text.end || !is_in_cell(text.begin) || table_->rows.back().empty()) return;
    Span& cell = table_->rows.back()[column_];
    cell = {cell.begin == cell.end ? text.begin : cell.begin, text.end};
  }

  void finish() {
    if (table_) draft_.add_table(*std::move(table_), std::exchange(has_headings_, false));
    table_.reset();
    cell_end_ = 0;
  }

 private:
  // Where cells are merged, a column can no longer be told by counting. A row's label may be wide.
  void add_cell(const Tag& tag, std::vector<Span>& row) {
    const std::string columns = attribute(draft_.document.visible, tag, "colspan").value_or("1");
    const bool is_label = row.empty() && columns.size() == 1 && columns > "1" && columns <= "9";
    if ((columns != "1" && !is_label) ||
        attribute(draft_.document.visible, tag, "rowspan").value_or("1") != "1") {
      return table_.reset();
    }
    if (table_->rows.size() == 1) has_headings_ = tag.name == "th";
    column_ = row.size();
    cell_end_ = tag.inside.end;
    row.insert(row.end(), columns[0] - '0', {tag.span.end, tag.span.end});
  }

  Draft& draft_;
  bool has_headings_ = false;
  std::optional<LessonTable> table_;
  std::size_t column_ = 0;
  std::size_t cell_end_ = 0;
};

class HtmlReader {
 public:
  HtmlReader(Draft& draft, Span part, std::vector<Tag> tags)
      : draft_(draft),
        text_(draft.document.visible),
        is_page_(draft.document.format == Format::html),
        part_(part),
        tags_(std::move(tags)),
        tables_(draft),
        read_to_(part.begin) {}

  void read() {
    for (next_ = 0; next_ < tags_.size();) {
      const Tag& tag = tags_[next_++];
      if (tag.span.begin < skipped_to_) continue;
      if (!tag.closes && read_whole(tag)) {
        skipped_to_ = tag.reach;
      } else if (is_block_level(tag.name)) {
        read_block(tag);
      } else {
        simplify(tag);
      }
    }
    add_text(part_.end);
    tables_.finish();
  }

 private:
  std::string value_of(const Tag& tag, std::string_view name) const {
    return attribute(text_, tag, name).value_or("");
  }

  // The element that opens at the very start of `tag`'s, if it has this name.
  const Tag* first_child(const Tag& tag, std::string_view name) const {
    const Tag* child = next_ < tags_.size() ? &tags_[next_] : nullptr;
    const bool is_first = child != nullptr && child->name == name && !child->closes &&
                          is_blank(text_, {tag.span.end, child->span.begin});
    return is_first ? child : nullptr;
  }

  bool is_hidden(const Tag& tag) const {
    std::string style = value_of(tag, "style");
    std::erase_if(style, is_space);
    const std::string classes = ' ' + value_of(tag, "class") + ' ';
    return tag.name == "template" || attribute(text_, tag, "hidden") ||
           style.find("display:none") != nowhere || style.find("visibility:hidden") != nowhere ||
           classes.find(" hidden ") != nowhere;
  }

  // Takes an element whose inside is not text of the page, if `tag` opens one.
  bool read_whole(const Tag& tag) {
    const Span whole{tag.span.begin, tag.reach};
    const bool is_footnote = tag.name == "sup" && first_child(tag, "a") != nullptr;
    if (tag.name == "!" || is_footnote || value_of(tag, "class") == "katex-html") {
      blank(text_, whole);
    } else if (tag.name == "script" && value_of(tag, "type").starts_with("math/tex")) {
      // The delimiters of MathJax 2.
      overwrite(text_, tag.span, "");
      text_.replace(tag.span.end - 2, 2, "$$");
      overwrite(text_, {tag.inside.end, tag.reach}, "$$");
    } else if (holds_raw_text(tag.name)) {
      draft_.hide(whole);
    } else if (is_hidden(tag)) {
      draft_.hide_but_for_macros(whole);
    } else if (tag.name == "math") {
      std::size_t end = next_;
      while (end < tags_.size() && tags_[end].span.begin < tag.reach) ++end;
      read_mathml(draft_, std::span(tags_).subspan(next_ - 1, end - next_ + 1));
    } else if (is_one_of(tag.name,
                         {"canvas", "img", "input", "mjx-container", "object", "select", "svg"}) ||
               value_of(tag, "aria-hidden") == "true") {
      draft_.obscure(whole);
    } else {
      return false;
    }
    return true;
  }

  // As with a fence, one that names no language may hold a worked sum.
  Passage::Kind kind_of_listing(const Tag& pre) const {
    const Tag* code = first_child(pre, "code");
    const std::string classes = value_of(pre, "class") + (code ? value_of(*code, "class") : "");
    const std::size_t markup = text_.find('<', code ? code->span.end : pre.span.end);
    const bool is_highlighted = text_.compare(std::min(markup, text_.size()), 2, "</") != 0;
    const bool is_plain = is_one_of(classes, {"", "text", "language-text", "language-plaintext"});
    return is_page_ && is_plain && !is_highlighted ? Passage::plain_fence : Passage::code;
  }

  void read_block(const Tag& tag) {
    add_text(tag.span.begin);
    read_to_ = tag.span.end;
    tables_.add_tag(tag);
    const bool is_heading = tag.name.size() == 2 && tag.name[0] == 'h' && is_digit(tag.name[1]);
    kind_ = tag.closes          ? Passage::html
            : tag.name == "pre" ? kind_of_listing(tag)
            : is_heading        ? Passage::heading
                                : Passage::html;
    // The tag of an item stays, as a bullet does, and that of a cell as a bar does.
    const bool stays = !is_page_ || tag.name == "li" || is_cell(tag);
    stays ? simplify(tag) : blank(text_, tag.span);
  }

  // Leaves a tag its name in lower case, and none of its attributes.
  void simplify(const Tag& tag) {
    const bool is_in_listing = kind_ == Passage::plain_fence || kind_ == Passage::code;
    if (is_in_listing || tag.span.end - tag.span.begin > longest_inline_tag)
      return blank(text_, tag.span);
    overwrite(text_, {tag.span.begin, tag.span.end - 1}, (tag.closes ? "</" : "<") + tag.name);
  }

  void add_text(std::size_t end) {
    const bool is_cell = kind_ == Passage::html && tables_.is_in_cell(read_to_);
    tables_.add_text(draft_.add_passage(is_cell ? Passage::cell : kind_, {read_to_, end}));
  }

  Draft& draft_;
  std::string& text_;
  bool is_page_;  // and not a block inside Markdown
  Span part_;
  std::vector<Tag> tags_;
  Tables tables_;
  std::size_t next_ = 0;
  std::size_t read_to_;
  std::size_t skipped_to_ = 0;
  Passage::Kind kind_ = Passage::html;
};

}  // namespace

void read_html(Draft& draft, Span part) {
  HtmlReader(draft, part, tags_of(draft.document.visible, part)).read();
}

void read_html_page(Draft& draft) {
  const Span whole{0, draft.document.visible.size()};
  std::vector<Tag> tags = tags_of(draft.document.visible, whole);
  std::vector<Shelter> shelters;
  for (const Tag& tag : tags) {
    if (tag.name == "!") continue;
    shelters.push_back(
        {{tag.span.begin, holds_raw_text(tag.name) ? tag.inside.end : tag.span.end}});
  }
  read_comments(draft, whole, shelters);
  HtmlReader(draft, whole, std::move(tags)).read();
}

}  // namespace hinge::readers
