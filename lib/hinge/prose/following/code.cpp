// Code is never run, so a name that it assigns no longer has the value that the text gave it.

#include <algorithm>

#include "hinge/prose/following/lesson.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

// The `a, b` of `a, b = f(x)`, the `w` of `w -= g` or `w <- 2`; empty if it assigns nothing.
std::string_view targets_of(std::string_view statement) {
  const std::size_t sign = std::min(statement.find('='), statement.find("<-"));
  if (sign == text::nowhere || sign == 0 || statement.substr(sign).starts_with("==") ||
      std::string_view("<>!").find(statement[sign - 1]) != text::nowhere)
    return {};
  const std::string_view targets = statement.substr(0, sign);
  // The `k=2` of `f(k=2)` is an argument, and a remark or a string assigns nothing.
  if (std::ranges::count(targets, '(') > std::ranges::count(targets, ')') ||
      targets.find_first_of("#\"'") != text::nowhere || targets.find("//") != text::nowhere)
    return {};
  return targets.substr(0, targets.find('['));
}

void forget_names(std::string_view targets, Workings& workings) {
  for (std::size_t at = 0; at < targets.size(); ++at) {
    const std::size_t begin = at;
    while (at < targets.size() && (text::is_word(targets[at]) || !text::is_ascii(targets[at])))
      ++at;
    // `a.grad = 0` leaves a as it was.
    if (at == begin || targets.substr(at).starts_with('.')) continue;
    const std::string key = key_at(Name::from(targets.substr(begin, at - begin)).spelling());
    if (workings.find(key) != nullptr) workings.assign(key, nullptr);
  }
}

}  // namespace

void forget_what_code_assigns(Span stretch, Lesson& lesson) {
  const std::vector<Passage>& passages = lesson.page->document.passages;
  for (auto passage = std::partition_point(
           passages.begin(), passages.end(),
           [&](const Passage& each) { return each.span.begin < stretch.begin; });
       passage != passages.end() && passage->span.begin < stretch.end; ++passage) {
    if (passage->kind != Passage::code || lesson.is_vouched(passage->span)) continue;
    for (const std::string_view line : text::split(lesson.page->text(passage->span), '\n')) {
      for (const std::string_view statement : text::split(line, ';'))
        forget_names(targets_of(statement), lesson.workings);
    }
  }
}

}  // namespace hinge::prose::following
