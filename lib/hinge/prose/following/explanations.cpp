#include "hinge/prose/following/explanations.hpp"

#include <algorithm>
#include <array>

#include "hinge/base/budget.hpp"
#include "hinge/prose/following/likeness.hpp"
#include "hinge/prose/following/opening.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

constexpr std::size_t most_divisors = 4;
constexpr std::size_t most_operands = 4;  // of the latest lists
// What is tried on a list though no words name it.
constexpr std::string_view unsaid_of_one =
    "softmax sigmoid tanh exp division_by_the_sum layer_norm";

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
    {"gelu", "gelu", Operation::one, true},
    {"mask|masked|masking|causal", "causal_softmax", Operation::one, true},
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
  } else if (operation.function == "transpose"
                 ? input == nullptr
                 : !have_same_shape(list->worth.printed, result.worth.printed)) {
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

// What speaks for an operation, besides the digits. The less does, the more they must show.
enum class Warrant : std::uint8_t {
  plain,  // It is so clearly meant that small whole numbers may bear it out.
  words,  // It must change its operand, and be right but for slips of the pen.
  none,   // Nor may chance explain the digits that are right, of however many candidates.
};

// The candidate that gets most entries of a list right.
class Contest {
 public:
  explicit Contest(const Side& list) : list_(list), printed_(*list.printed_value()) {}

  void offer(std::optional<Side> side, Warrant warrant) {
    if (!side || !side->take_shape_of(list_.worth.printed)) return;
    if (warrant == Warrant::plain) shaped_.push_back(*side);
    if (warrant != Warrant::plain && !starts_right(*side)) return;
    const Alignment alignment = aligned(side->worth, printed_);
    if (warrant != Warrant::plain && !is_borne_out(*side, alignment, warrant)) return;
    const std::size_t right = alignment.cost == 0 && warrant == Warrant::plain
                                  ? printed_.entries.size()
                                  : alignment.telling_ties();
    if (right <= most_right_) return;
    side->is_unsaid = warrant == Warrant::none;
    most_right_ = right;
    best_ = std::move(side);
  }

  bool is_settled() const { return most_right_ == printed_.entries.size(); }
  const std::optional<Side>& best() const { return best_; }
  const std::vector<Side>& shaped() const { return shaped_; }

 private:
  // Most candidates fail at once, which saves weighing the rest of their entries.
  bool starts_right(const Side& side) const {
    const auto is_right = [&](std::size_t i) {
      return fit_of(printed_.entries[i], true, entries_of(side.worth.printed)[i]) != Fit::off;
    };
    return is_right(0) || is_right(1);
  }

  static bool is_borne_out(const Side& side, const Alignment& alignment, Warrant warrant) {
    const auto is_unchanged = [&](const auto& use) {
      return Worth{use.second->worth.printed, side.worth.printed}.is_printed_in_full();
    };
    return std::ranges::none_of(side.uses, is_unchanged) &&
           ((warrant == Warrant::words && std::ranges::all_of(alignment.ties, is_slip_at_most)) ||
            is_beyond_chance(alignment, side.sources()));
  }

  const Side& list_;
  syntax::PrintedValue printed_;
  std::optional<Side> best_;
  std::size_t most_right_ = 0;
  std::vector<Side> shaped_;
};

// The search for what a printed list was worked out from.
class ListExplainer {
 public:
  ListExplainer(const Side& list, Lesson& lesson)
      : list_(list), lesson_(lesson), is_vouched_(lesson.is_vouched(list.span)), contest_(list) {
    for (auto each = lesson.latest_lists.rbegin(); each != lesson.latest_lists.rend(); ++each) {
      const bool is_latest_name = operands_.empty() && (*each)->name != unnamed_list;
      if (operands_.size() == most_operands || (!is_latest_name && !is_near(*each, within_memory)))
        break;
      operands_.push_back(*each);
    }
  }

  std::optional<Side> run() && {
    const auto is_repeated = [&](const Fact* fact) {
      return Worth{fact->worth.printed, list_.worth.printed}.is_printed_in_full() &&
             have_same_shape(fact->worth.printed, list_.worth.printed);
    };
    // A page prints a list again in order to work on it.
    if (!is_vouched_ && std::ranges::any_of(operands_, is_repeated)) return std::nullopt;
    for (std::size_t age = 0; age < operands_.size() && !contest_.is_settled(); ++age)
      try_words(age);
    // After a changed input no entry may be right, so the author's word must do.
    if (!contest_.best() && contest_.shaped().size() == 1 && is_vouched_ &&
        announces_result(*lesson_.page))
      return contest_.shaped()[0];
    if (!contest_.best() && !lesson_.latest_lists.empty())
      contest_.offer(topic(lesson_), Warrant::plain);
    if (!contest_.best() && !is_vouched_ && lesson_.is_of_networks &&
        digits_printed(list_) > telling_digits)
      try_digits();
    return contest_.best();
  }

 private:
  bool is_near(const Fact* fact, std::size_t reach) const {
    return fact->span.end + reach >= list_.span.begin;
  }

  void try_operation(const Operation& operation, Fact* operand, std::string_view words,
                     Warrant warrant) {
    for (std::optional<Side>& way : ways_to_apply(operation, operand, list_, words, lesson_))
      contest_.offer(std::move(way), warrant);
  }

  void try_words(std::size_t age) {
    Fact* operand = operands_[age];
    const std::string words =
        words_between(operand->span.end, list_.span.begin, same_example, *lesson_.page);
    const bool is_in_sight =
        is_near(operand, same_example) || (age == 0 && operand->name != unnamed_list);
    // "Apply max pooling to X", which is then printed. The shape of the result bears such words
    // out.
    const std::string before =
        is_vouched_ ? "" : words_between(0, operand->span.begin, same_breath, *lesson_.page);
    for (const Operation& operation : operations) {
      const bool is_announced =
          operation.operands == Operation::window && is_said(before, operation.phrases);
      const bool is_plain = !operation.is_vague && is_in_sight &&
                            age < (operation.operands == Operation::kernel ? 2U : 1U);
      // ReLU leaves most of a list as it was, so any near copy would pass for its result.
      if ((!is_plain && (is_vouched_ || operation.function == "relu")) ||
          !(is_announced || is_said(words, operation.phrases)))
        continue;
      try_operation(operation, operand, words, is_plain ? Warrant::plain : Warrant::words);
      if (is_vouched_ || age > 1 || contest_.best()) continue;
      for (Fact* row : rows_of(operand)) try_operation(operation, row, words, Warrant::words);
    }
  }

  // A page may go through a matrix row by row.
  std::vector<Fact*> rows_of(Fact* list) const {
    constexpr std::size_t most_rows = 6;
    const auto* matrix = std::get_if<MatrixOf<Real>>(&list->worth.printed);
    std::vector<Fact*> rows;
    if (!matrix || matrix->rows() > most_rows ||
        matrix->columns() != entries_of(list_.worth.printed).size())
      return rows;
    for (std::size_t i = 0; i < matrix->rows(); ++i) {
      rows.push_back(lesson_.workings.keep(
          {.name = "row " + std::to_string(i + 1) + " of " + list->name,
           .worth = {row_of(list->worth.exact, i), row_of(list->worth.printed, i)},
           .origin = Fact::implied,
           .span = list->span,
           .sources = {list}}));
    }
    return rows;
  }

  // With no words for it, the operands are the last lists, or the numbers just worked out.
  void try_digits() {
    std::erase_if(operands_, [&](const Fact* fact) { return !is_near(fact, same_example); });
    std::vector<Fact*> latest = runs_before(list_.span.begin, lesson_);
    if (!operands_.empty()) latest.push_back(operands_[0]);
    for (Fact* operand : latest) {
      for (const std::string_view function : text::split(unsaid_of_one)) {
        if (!contest_.is_settled() && have_same_shape(operand->worth.printed, list_.worth.printed))
          contest_.offer(applied(function, operand), Warrant::none);
      }
    }
    for (std::size_t i = 1; i < operands_.size(); ++i) {
      for (std::size_t j = 0; j < i && !contest_.is_settled(); ++j)
        try_pair(operands_[i], operands_[j]);
    }
  }

  void try_pair(Fact* earlier, Fact* later) {
    const auto offer = [&](std::string_view function, Fact* one, Fact* other) {
      contest_.offer(applied(function, one, {name_node("other")}, other), Warrant::none);
    };
    const Value& result = list_.worth.printed;
    if (have_same_shape(earlier->worth.printed, result) &&
        width_of(later->worth.printed) == width_of(result)) {
      for (const char* function : {"addition", "subtraction", "the_entrywise_product"})
        offer(function, earlier, later);
    }
    for (const auto& [one, other] : {std::pair(earlier, later), std::pair(later, earlier)}) {
      const auto* matrix = std::get_if<MatrixOf<Real>>(&other->worth.printed);
      if (matrix == nullptr) continue;
      const std::size_t width = width_of(one->worth.printed);
      if (width == matrix->rows() && width_of(result) == matrix->columns())
        offer("the_matrix_product", one, other);
      if (width == matrix->columns() && width_of(result) == matrix->rows())
        offer("the_product_with_the_transpose", one, other);
    }
  }

  const Side& list_;
  Lesson& lesson_;
  bool is_vouched_;
  Contest contest_;
  std::vector<Fact*> operands_;  // the latest first
};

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
  side.guess = "it comes from " + operand->name + (other ? " and " + other->name : "") + " by " +
               std::string(function);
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
  if (printed->entries.size() > 1) return ListExplainer(value, lesson).run();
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
        contest.offer(std::move(way), Warrant::words);
    }
  }
  return contest.best();
}

}  // namespace hinge::prose::following
