// Matrices that a fence draws side by side, each in brackets of its own:
//
//     Q = [[1, 0],    K = [[1, 3],
//          [0, 1]]         [0, 1]]

#include <algorithm>

#include "hinge/prose/following/lesson.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

// A line, cut wherever a gap follows the end of a row.
std::vector<Span> pieces_of(Span line, std::string_view text) {
  std::vector<Span> pieces{line};
  for (std::size_t at = line.begin; at + 3 < line.end; ++at) {
    const std::size_t end = at + (text[at + 1] == ',' ? 2 : 1);
    if (text[at] != ']' || !text.substr(end).starts_with("  ")) continue;
    const Span rest = text::trimmed(text, {end, line.end});
    if (text::slice(text, rest).find('[') == text::nowhere) break;
    pieces.back().end = end;
    pieces.push_back(rest);
  }
  return pieces;
}

std::ptrdiff_t brackets_opened(std::string_view piece) {
  return std::ranges::count(piece, '[') - std::ranges::count(piece, ']');
}

}  // namespace

std::vector<std::vector<Span>> parts_side_by_side(Span fence, std::string_view text) {
  const auto starts_matrix = [&](Span span) {
    const std::string_view piece = text::slice(text, span);
    return piece.find('=') < piece.find("[[") && brackets_opened(piece) == 1;
  };
  std::vector<std::vector<Span>> parts;
  if (text::slice(text, fence).find("[[") == text::nowhere) return parts;
  std::vector<std::size_t> open;  // the parts whose last row is still to come
  std::size_t unread = fence.begin;
  for (std::size_t begin = fence.begin, end = 0; begin < fence.end; begin = end + 1) {
    end = std::min(fence.end, text.find('\n', begin));
    const std::vector<Span> pieces = pieces_of({begin, end}, text);
    if (!open.empty()) {
      if (pieces.size() != open.size()) return {};
      for (std::size_t i = 0; i < pieces.size(); ++i) parts[open[i]].push_back(pieces[i]);
      std::erase_if(open, [&](std::size_t part) {
        return brackets_opened(text::slice(text, parts[part].back())) < 0;
      });
    } else if (pieces.size() > 1 && std::ranges::all_of(pieces, starts_matrix)) {
      parts.push_back({{unread, begin}});
      for (const Span piece : pieces) {
        open.push_back(parts.size());
        parts.push_back({piece});
      }
    } else {
      continue;
    }
    unread = end;
  }
  if (!parts.empty()) parts.push_back({{unread, fence.end}});
  return parts;
}

}  // namespace hinge::prose::following
