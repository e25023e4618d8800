// One number that words explain: "mean = 3", or "after the sigmoid, a = 0.786".

#include <algorithm>
#include <array>

#include "hinge/prose/following/explanations.hpp"
#include "hinge/prose/following/likeness.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

// One number that sums a list up, under a name of its own.
struct Statistic {
  std::string_view words;
  std::string_view symbol;  // which has other uses too
  std::string_view functions;
};

constexpr auto statistics = std::to_array<Statistic>({
    {"mean|average", "μ", "mean"},
    {"variance|var", "σ^2", "variance sample_variance"},
    {"std|standard deviation", "σ", "std sample_std"},
    {"sum|total", "Z", "sum"},
    {"rms", "RMS", "rms"},
});

// The first candidate that the digits bear out, or else the one that the words leave no doubt of.
class Choice {
 public:
  explicit Choice(const Side& number) : number_(number) {}

  void offer(std::optional<Side> side, bool is_evident) {
    if (!side || !have_same_shape(side->worth.printed, number_.worth.printed)) return;
    // "Mean 0 and variance 1" describes a distribution.
    const Rational printed = number_.printed_value()->entries[0].value;
    is_evident = is_evident && printed != 0 && printed != 1;
    const bool is_telling = is_evident || looks_worked_out(*number_.printed_value());
    const int merit = is_telling && follows_from(*side, number_, true) ? 3
                      : resembles(*side, number_)                      ? 2
                                                                       : (is_evident ? 1 : 0);
    if (merit <= merit_) return;
    merit_ = merit;
    best_ = std::move(side);
  }

  std::optional<Side> best() && { return std::move(best_); }

 private:
  const Side& number_;
  std::optional<Side> best_;
  int merit_ = 0;
};

}  // namespace

std::optional<Side> explanation_of_number(const Side& number, const std::string& key,
                                          Lesson& lesson) {
  constexpr std::string_view bar = "\u0304";
  constexpr std::size_t label = 40;  // bytes
  const std::size_t here = number.span.begin;
  const auto is_within_reach = [&](const Fact* fact, std::size_t reach) {
    return fact != nullptr && fact->state == Fact::current && fact->span.end + reach > here;
  };
  const auto is_sample = [&](const Fact* fact, std::size_t reach) {
    return is_within_reach(fact, reach) &&
           std::holds_alternative<VectorOf<Real>>(fact->worth.exact);
  };
  Fact* input = lesson.latest_numbers.empty() ? nullptr : lesson.latest_numbers.back();
  Choice choice(number);
  if (key == "ȳ" || key.ends_with(bar)) {  // of the barred letters in use, only ȳ is one character
    Fact* list = lesson.reader().fact_of(key == "ȳ" ? "y" : key.substr(0, key.size() - bar.size()));
    if (is_sample(list, same_example))
      choice.offer(applied("mean", list),
                   list->origin != Fact::implied && is_sample(list, same_breath));
  }
  for (const Statistic& statistic : statistics) {
    const std::string name = text::lower_case(key);
    const auto words = text::split(statistic.words, '|');
    const bool is_word = std::ranges::count(words, name) > 0;
    const auto starts_name = [&](std::string_view word) { return name.starts_with(word); };
    if (!key.starts_with(statistic.symbol) && std::ranges::none_of(words, starts_name)) continue;
    // A sum is as often of something else, and so is anything after a list that was not read.
    const bool is_plain =
        statistic.functions != "sum" && !lesson.latest_lists.empty() &&
        words_between(lesson.latest_lists.back()->span.end, here, same_breath, *lesson.page)
                .find_first_of("[|") == text::nowhere;
    const bool is_named =
        is_word || is_said(words_between(0, here, label, *lesson.page), statistic.words);
    for (auto list = lesson.latest_lists.rbegin(); list != lesson.latest_lists.rend(); ++list) {
      if (!is_sample(*list, same_example)) continue;
      const bool is_evident = is_plain && is_named && is_sample(*list, same_breath) &&
                              width_of((*list)->worth.exact) > 2;
      for (const std::string_view function : text::split(statistic.functions))
        choice.offer(applied(function, *list), is_evident);
    }
    if (!looks_worked_out(*number.printed_value())) continue;
    for (Fact* run : runs_before(here, lesson))
      choice.offer(applied(text::split(statistic.functions)[0], run), false);
    // A spread after its square.
    if (statistic.symbol == "σ" && is_within_reach(input, same_breath) &&
        (input->name.starts_with("σ^2") || text::lower_case(input->name).starts_with("var")))
      choice.offer(applied("sqrt", input), false);
  }
  // So many digits show the function with no words, and which of the last numbers it takes.
  const bool is_long = lesson.is_of_networks && digits_printed(number) > telling_digits + 1;
  for (Fact* earlier : lesson.latest_numbers) {
    if (!is_within_reach(earlier, same_breath)) continue;
    const std::string words = words_between(earlier->span.end, here, same_breath, *lesson.page);
    for (const std::string_view function : {"sigmoid", "tanh"}) {
      const bool is_named = is_said(words, function);
      std::optional<Side> side = is_named || is_long ? applied(function, earlier) : std::nullopt;
      if (side) side->is_unsaid = !is_named;
      choice.offer(std::move(side), false);
    }
  }
  return std::move(choice).best();
}

}  // namespace hinge::prose::following
