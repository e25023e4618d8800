#include "hinge/prose/following/explanations.hpp"

#include <algorithm>
#include <array>

#include "hinge/base/budget.hpp"
#include "hinge/prose/following/opening.hpp"
#include "hinge/prose/likeness.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

constexpr std::size_t most_divisors = 4;

struct Operation {
  enum Operands : std::uint8_t { one, window, kernel, divisor };

  std::string_view phrases;  // in lower case, with `|` between them
  std::string_view function;
  Operands operands = one;
  bool is_vague = false;  // so that `--fix` may not act on it
};

constexpr auto operations = std::to_array<Operation>({
    {"softmax", "softmax"},
    {"relu", "relu"},
    {"sigmoid|logistic", "sigmoid"},
    {"tanh", "tanh"},
    {"transpose|transposed", "transpose"},
    {"max pool|max pooling|max-pooling|maxpool|maxpooling", "max_pool", Operation::window},
    {"average pool|average pooling|averagepool|averagepooling|avgpool|mean pooling", "avg_pool",
     Operation::window},
    {"convolution|convolve|convolving|feature map", "conv2d", Operation::kernel},
    {"kernel|filter", "conv2d", Operation::kernel, true},
    {"weight|weights|probability|probabilities|prob|probs|attention", "softmax", Operation::one,
     true},
    {"exp|exponentiate|exponentials|exponentiating", "exp", Operation::one, true},
    {"square|squared|squares", "squaring", Operation::one, true},
    {"centered|centred|center|centre|deviations|subtract", "centring", Operation::one, true},
    {"normalize|normalise|normalized|normalised|layernorm|norm", "layer_norm", Operation::one,
     true},
    {"normalize|normalise|normalized|normalised|rmsnorm|norm", "rms_norm", Operation::one, true},
    {"normalize|normalise|normalized|normalised|softmax|probability|probabilities|prob|probs|"
     "weight|weights",
     "division_by_the_sum", Operation::one, true},
    {"normalize|normalise|normalized|normalised|unit", "division_by_the_length", Operation::one,
     true},
    {"scale|scaled|scaling|divide|divided|dividing|temperature", "division", Operation::divisor,
     true},
});

Expression name_node(std::string_view name) {
  return {.kind = Expression::name, .text = std::string(name)};
}

Expression number_node(Rational value) { return {.literal = Decimal{std::move(value)}}; }

// Each of the last few numbers that `words` print, and its root.
std::vector<Expression> divisors_in(std::string_view words) {
  std::vector<Expression> divisors;
  for (std::size_t end = words.find_last_of("0123456789");
       end != text::nowhere && divisors.size() < 2 * most_divisors;
       end = words.find_last_of("0123456789")) {
    const std::size_t begin =
        words.find_first_not_of('.', words.find_last_not_of("0123456789.", end) + 1);
    const std::string_view digits = words.substr(begin, end + 1 - begin);
    words = words.substr(0, begin);
    if (digits.size() > 8 || std::ranges::count(digits, '.') > 1) continue;
    const Rational value = syntax::read_literal(digits).value;
    if (value == 0 || value == 1) continue;
    divisors.push_back(number_node(value));
    divisors.push_back(syntax::call_of("sqrt", {number_node(value)}));
  }
  return divisors;
}

// Each way to do the operation to `list`, with a window that gives the shape of `result`.
std::vector<std::optional<Side>> ways_to_apply(const Operation& operation, Fact* list,
                                               const Side& result, std::string_view words,
                                               const Lesson& lesson) {
  const auto* input = std::get_if<MatrixOf<Real>>(&list->worth.printed);
  const auto* output = std::get_if<MatrixOf<Real>>(&result.worth.printed);
  std::vector<std::optional<Side>> ways;
  if (operation.operands == Operation::window) {
    if (input && output)
      ways.push_back(applied(operation.function, list,
                             {number_node(Rational(input->rows() / output->rows()))}));
  } else if (operation.operands == Operation::kernel) {
    for (Fact* kernel : lesson.latest_lists) {
      const auto* window = std::get_if<MatrixOf<Real>>(&kernel->worth.printed);
      if (input && output && window && window->rows() + output->rows() == input->rows() + 1 &&
          kernel != list)
        ways.push_back(applied(operation.function, list, {name_node("other")}, kernel));
    }
  } else if (!have_same_shape(list->worth.printed, result.worth.printed) &&
             operation.function != "transpose") {
    return ways;
  } else if (operation.operands == Operation::divisor) {
    for (const Expression& divisor : divisors_in(words))
      ways.push_back(applied(operation.function, list, {divisor}));
  } else {
    ways.push_back(applied(operation.function, list));
  }
  return ways;
}

// "The convolution gives:"
bool announces_result(const Page& page) {
  const std::string words = text::lower_case(page.text(page.lead_in));
  return is_said(words, "gives|yields|we get|we obtain") &&
         std::ranges::any_of(operations, [&](const Operation& operation) {
           return !operation.is_vague && is_said(words, operation.phrases);
         });
}

// The last formula that the passage before names, with no value: "Step A: `W · x`".
std::optional<Side> topic(Lesson& lesson) {
  const Page& page = *lesson.page;
  const std::string_view words = page.text(page.lead_in);
  if (words.size() > same_example ||
      (words.find_first_of("$`@") == text::nowhere && words.find("×") == text::nowhere &&
       words.find("·") == text::nowhere))
    return std::nullopt;
  const SharedTokens tokens =
      respelt(page.tokens_of(page.lead_in, Passage::paragraph), page.document.visible);
  std::optional<Side> last;
  for (std::size_t at = 1; at + 1 < tokens->list.size(); ++at) {
    const Range range = side_from(*tokens, at);
    if (range.empty()) continue;
    if (tokens->has(range, Token::name) && range.size() > 1 && !(*tokens)[range.end].is_sign()) {
      if (auto side = lesson.reader().read({.tokens = tokens}, range)) last = std::move(side);
    }
    at = range.end - 1;
  }
  if (last) last->guess = "it is the value of the formula before it";
  return last;
}

// The candidate that gets most entries of a list right.
class Contest {
 public:
  explicit Contest(const Side& list) : list_(list), printed_(*list.printed_value()) {}

  // One that `is_plain` is so clearly meant that small whole numbers may bear it out. Any other
  // must change its operand, and be right but for slips of the pen.
  void offer(std::optional<Side> side, bool is_plain) {
    if (!side || !side->take_shape_of(list_.worth.printed)) return;
    shaped_.push_back(*side);
    const Alignment alignment = aligned(side->worth, printed_);
    const auto is_slip_at_most = [](const Tie& tie) {
      return tie.fits() || is_slip(tie.numeral.literal, tie.worth.printed);
    };
    const auto is_unchanged = [&](const auto& use) {
      return Worth{use.second->worth.printed, side->worth.printed}.is_printed_in_full();
    };
    if (!is_plain && (!std::ranges::all_of(alignment.ties, is_slip_at_most) ||
                      std::ranges::any_of(side->uses, is_unchanged)))
      return;
    const std::size_t right =
        alignment.cost == 0 && is_plain ? printed_.entries.size() : alignment.telling_ties();
    if (right <= most_right_) return;
    most_right_ = right;
    best_ = std::move(side);
  }

  bool is_settled() const { return most_right_ == printed_.entries.size(); }
  const std::optional<Side>& best() const { return best_; }
  const std::vector<Side>& shaped() const { return shaped_; }

 private:
  const Side& list_;
  syntax::PrintedValue printed_;
  std::optional<Side> best_;
  std::size_t most_right_ = 0;
  std::vector<Side> shaped_;
};

std::optional<Side> explanation_of_list(const Side& list, Lesson& lesson) {
  const std::vector<Fact*>& lists = lesson.latest_lists;
  if (lists.empty()) return std::nullopt;
  const bool is_vouched = lesson.is_vouched(list.span);
  Contest contest(list);
  for (std::size_t age = 0; age < lists.size() && !contest.is_settled(); ++age) {
    Fact* operand = lists[lists.size() - 1 - age];
    if ((age > 0 || operand->name == unnamed_list) &&
        operand->span.end + same_example < list.span.begin)
      break;
    const std::string words =
        words_between(operand->span.end, list.span.begin, same_example, *lesson.page);
    for (const Operation& operation : operations) {
      const bool is_plain =
          !operation.is_vague && age < (operation.operands == Operation::kernel ? 2U : 1U);
      // ReLU leaves most of a list as it was, so any near copy would pass for its result.
      if ((!is_plain && (is_vouched || operation.function == "relu")) ||
          !is_said(words, operation.phrases))
        continue;
      for (std::optional<Side>& way : ways_to_apply(operation, operand, list, words, lesson))
        contest.offer(std::move(way), is_plain);
    }
  }
  // After a changed input no entry may be right, so the author's word must do.
  if (!contest.best() && contest.shaped().size() == 1 && is_vouched &&
      announces_result(*lesson.page))
    return contest.shaped()[0];
  if (!contest.best()) contest.offer(topic(lesson), true);
  return contest.best();
}

}  // namespace

bool is_said(std::string_view words, std::string_view phrases) {
  return std::ranges::any_of(text::split(phrases, '|'), [&](std::string_view phrase) {
    return text::has_phrase(words, phrase);
  });
}

std::string words_between(std::size_t begin, std::size_t end, std::size_t reach, const Page& page) {
  return text::lower_case(page.text({std::clamp(begin, end - std::min(end, reach), end), end}));
}

std::optional<Side> applied(std::string_view function, Fact* operand,
                            std::vector<Expression> further, Fact* other) {
  Side side = side_for("list", operand);
  side.is_told = true;
  side.guess = "its words mean " + std::string(function) + ", applied to " + operand->name;
  std::ranges::replace(side.guess, '_', ' ');
  if (other != nullptr) side.uses.emplace("other", other);
  further.insert(further.begin(), name_node("list"));
  side.parsed.amount = syntax::call_of(std::string(function), std::move(further));
  try {
    side.work_out();
  } catch (const Error&) {
    return std::nullopt;
  } catch (const Stopped&) {
    throw;
  } catch (const Undecided&) {
    return std::nullopt;
  }
  return side;
}

std::optional<Side> explanation_of(const Side& value, const std::string& key, Lesson& lesson) {
  const auto printed = value.printed_value();
  if (!printed) return std::nullopt;
  if (printed->entries.size() > 1) return explanation_of_list(value, lesson);
  if (key.empty() || lesson.is_vouched(value.span)) return std::nullopt;
  return explanation_of_number(value, key, lesson);
}

std::optional<Side> explanation_of_column(const Side& column, std::string_view words,
                                          const std::vector<Fact*>& others, const Lesson& lesson) {
  Contest contest(column);
  for (const Operation& operation : operations) {
    // "Leaky ReLU" is another function.
    if (operation.function == "relu" ? words != "relu" : !is_said(words, operation.phrases))
      continue;
    for (Fact* other : others) {
      for (std::optional<Side>& way : ways_to_apply(operation, other, column, words, lesson))
        contest.offer(std::move(way), false);
    }
  }
  return contest.best();
}

}  // namespace hinge::prose::following
