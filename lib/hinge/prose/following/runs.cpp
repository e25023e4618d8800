// Like calculations in a row make a list, though the page never brackets their results.

#include <algorithm>

#include "hinge/prose/following/explanations.hpp"
#include "hinge/prose/sides.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

struct Result {
  std::string start;  // the letters that its chain begins with
  syntax::Literal number;
};

void add_results(const Passage& passage, Span reach, const Page& page, std::vector<Result>& all) {
  const Span read{passage.span.begin, std::min(passage.span.end, reach.end)};
  if (page.text(read).size() > within_memory ||
      (page.text(read).find_first_of("=\\") == text::nowhere &&
       page.text(read).find("≈") == text::nowhere))
    return;
  const Tokens tokens = page.tokens_of(read, passage.kind);
  for (const Chain& chain : find_chains(tokens)) {
    const auto number = printed_number(tokens, chain.sides.back());
    if (!number || number->span.begin < reach.begin) continue;
    std::string start(tokens[chain.sides[0].begin].text);
    start.erase(std::min(start.size(), start.find_first_of("_0123456789")));
    all.push_back({text::lower_case(start.substr(0, 2)), *number});
  }
}

}  // namespace

std::vector<Fact*> runs_before(std::size_t end, Lesson& lesson) {
  const Page& page = *lesson.page;
  const Span reach{std::max(end - std::min(end, same_thought), page.heading.begin), end};
  const std::vector<Passage>& passages = page.document.passages;
  std::vector<Result> results;
  for (auto passage =
           std::partition_point(passages.begin(), passages.end(),
                                [&](const Passage& each) { return each.span.end <= reach.begin; });
       passage != passages.end() && passage->span.begin < end; ++passage)
    add_results(*passage, reach, page, results);

  std::vector<Fact*> runs;
  for (int count = 0; count < 2 && !results.empty(); ++count) {
    const Result last = results.back();
    VectorOf<Real> entries;
    for (; !results.empty() && results.back().start == last.start; results.pop_back())
      entries.insert(entries.begin(), Real(results.back().number.value));
    if (entries.size() < 2) continue;
    runs.push_back(lesson.workings.keep(
        {.name = "the results above", .worth = {entries, entries}, .span = last.number.span}));
  }
  return runs;
}

}  // namespace hinge::prose::following
