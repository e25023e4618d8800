/// @file
/// What the parts of the follower share, and what each does. Private to it.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "hinge/prose/following/alignment.hpp"
#include "hinge/prose/following/follower.hpp"
#include "hinge/prose/following/reader.hpp"

namespace hinge::prose::following {

/// The bytes that may part two chains, if one is on the line or in the display after the other.
inline constexpr std::size_t next_line = 24;

/// @name How far back, in bytes, the page may last have shown what a name is
/// @{
inline constexpr std::size_t same_breath = 250;     ///< A sentence or two.
inline constexpr std::size_t same_thought = 400;    ///< A paragraph or so.
inline constexpr std::size_t same_example = 1500;   ///< A screen.
inline constexpr std::size_t within_memory = 5000;  ///< A few pages.
/// @}
/// What messages call a list that the page gives no name.
inline constexpr std::string_view unnamed_list = "the list";

/// A calculation that the next chain may go on with.
struct Unfinished {
  std::string key{};      ///< The name that it is of, if any.
  Side first{};           ///< Its formula.
  Side last{};            ///< Its latest step.
  Span span{};            ///< Its chain.
  bool is_alone = false;  ///< Whether that was the only one of its sentence or line.
  bool is_input = false;  ///< Whether that only gave a value.
  Fact* fact = nullptr;   ///< What it has given the name so far.
};

/// A lesson as it is being followed.
struct Lesson {
  Marks marks{};                           ///< What its marks say.
  const Page* page = nullptr;              ///< While a passage is read.
  std::size_t read_to = 0;                 ///< Where the last passage ended.
  Workings workings{};                     ///< What it has said so far.
  std::optional<Unfinished> unfinished{};  ///< The chain before this one.
  std::vector<Fact*> latest_lists{};       ///< The last few vectors or matrices, in order.
  std::vector<Fact*> latest_numbers{};     ///< The last few numbers that were named, in order.
  bool is_of_networks = false;  ///< Whether it speaks of an operation such as softmax or pooling.
  std::map<std::string, std::string> latest_results{};  ///< The name of each family's.
  /// What each number stands for that a vouched result has printed; nothing if two differ.
  std::map<Rational, std::optional<NumberWorth>> results{};
  std::set<std::string> unknowns{};  ///< The names that an equation has been set in, to be solved.
  std::set<std::size_t> tied{};  ///< Where the digits begin of each vouched number that is judged.

  std::vector<report::Diagnostic> diagnostics{};  ///< What it has found.
  std::vector<report::Diagnostic>
      passed_over{};               ///< To be listed unless another rule speaks of it.
  std::vector<Span> superseded{};  ///< Where that replaces the verdicts of other rules.
  std::vector<Span> own_es{};      ///< Each e that is its own name, and not Euler's number.
  Followed followed{};             ///< What else comes of it.

  /// A view of its names.
  Reader reader(Moment moment = Moment::standing);

  /// Whether a list that stands alone may be a result, or the operand of one.
  bool may_have_lists() const { return is_of_networks || !latest_lists.empty(); }

  /// Whether the page has made `e` a name of its own, such as that of an error.
  bool has_own_e() const;

  /// Keeps a value as the latest that words may speak of.
  void note(Fact& fact);

  /// Whether the author vouches for the reading at `span`, and has not asked to ignore it.
  bool is_vouched(Span span) const;

  /// Keeps `found`, unless the author asked to ignore the place.
  void report(report::Diagnostic found);

  /// The same for a general statement that it declines.
  void pass_over(report::Diagnostic declined);

  /// Notes that a check has used these facts, and whether it holds.
  void rest_on(std::vector<Fact*> facts, Span claim, bool holds);
};

/// A chain, with what its sentence says of it.
struct Assertion {
  SharedTokens tokens;    ///< Of its passage.
  const Chain* chain;     ///< Its sides and signs.
  Range sentence;         ///< All of that.
  bool is_given = false;  ///< Whether a word such as "let" or "with" says that it is an input.
  const std::set<std::string>* given_later = nullptr;  ///< Names that the sentence goes on to set.
  std::optional<Span> cell{};                          ///< In a table, the cell that has its value.
  bool is_listed = false;  ///< Whether it comes straight after an input, as another would.

  Range range() const { return {chain->sides[0].begin, chain->sides.back().end}; }  ///< Its tokens.

  /// Whether the word before it says that it is to be solved.
  bool is_set_as_equation() const;
  /// Whether a word such as "so", or an arrow, says that it follows.
  bool is_inferred() const;
  /// Whether its sentence binds one of its names: "for all x", "for every real x", `∀x`. Unless it
  /// `has_subject`, whatever is bound may be one: "for every input".
  bool is_quantified(bool has_subject) const;
};

/// Two sides that are said to be equal.
struct Step {
  /// How the page shows that it means them to be.
  enum Kind : std::uint8_t {
    written,    ///< `z = wx = 6`
    unnamed,    ///< `wx = 6`, which may be an equation to solve.
    recalled,   ///< `z = 6`, where z has a formula. It may be a new input.
    continued,  ///< `z = 6`, under `z = 2 × 3`.
    told,       ///< Words say what is done to get it.
  };

  Kind kind;                            ///< See Kind.
  const Side& first;                    ///< The formula that the calculation starts from.
  const Side& earlier;                  ///< What is known.
  Side& later;                          ///< What is said to equal that. It gains the exact value.
  bool approximate;                     ///< Whether `≈` or "about" stands with them.
  const Definition* formula = nullptr;  ///< That of `first`, if it is stated elsewhere.
  const Fact* previous = nullptr;       ///< The last value that was printed for the same name.
  bool is_loose = false;                ///< Whether an arrow or a word joins the sides, and no `=`.

  /// Whether the name has never had a value in print.
  bool is_first_value() const { return previous == nullptr; }
};

/// Follows one chain: what it defines, gives and claims.
void follow(const Assertion& assertion, Lesson& lesson);  // calculation.cpp

/// Whether `later` is what `earlier` comes to, from exact or from printed values.
bool follows_from(const Side& earlier, const Side& later, bool approximate);  // weighing.cpp

/// Whether the digits of `later` show that it is meant to be `earlier`, though they are not right.
bool resembles(const Side& earlier, const Side& later);

/// The verdict on a step of unmarked text, by what the page shows of how it is to be read.
report::Diagnostic weigh(const Step& step, const Assertion& assertion, Lesson& lesson);

/// What is left of the verdict that a step `holds`, once chance and guesses are allowed for.
report::Diagnostic unless_by_chance(report::Diagnostic holds, const Step& step,
                                    const Assertion& assertion,
                                    const Lesson& lesson);  // coincidence.cpp
/// What to say of a number that is not what it stands for in `earlier`.
std::string wrongly_put_in(const Tie& tie, const Side& earlier, const Page& page);

/// Points `found` at the definitions that `step` used.
void add_definitions(report::Diagnostic& found, const Step& step);

/// The verdict on a step that the author vouches for. Notes the corrections that it needs.
report::Diagnostic bind(const Step& step, Lesson& lesson);  // vouched.cpp

/// Ties the numbers of a vouched passage that repeat a result to that result.
void follow_restatements(const Tokens& tokens, Lesson& lesson);

/// The edit of `text` that makes a number right, in its own style and with brackets if it needs
/// them.
report::Edit rewritten(std::string_view text, const Tie& tie, bool approximate);  // rewriting.cpp

/// Proves or refutes that two formulas of a chain are equal, whatever their names stand for.
/// Returns whether it found anything to say of them.
bool follow_algebra(const Assertion& assertion, std::size_t sign, Lesson& lesson);  // algebra.cpp

/// Checks the printed lists that start in `stretch` and have no name. Returns where it stopped.
std::size_t follow_lone_lists(const SharedTokens& tokens, Range stretch,
                              Lesson& lesson);  // told.cpp

/// `X → [1, 2]`, for a passage that starts with that list after "The input X is:".
SharedTokens with_name_from_lead_in(SharedTokens tokens, Lesson& lesson);

/// Checks each column of numbers whose heading says in words what was done to an earlier one.
void follow_columns(const LessonTable& table, Lesson& lesson);

/// Notes the functions that words name: "g is the sigmoid".
void hear_functions(const Tokens& tokens, Lesson& lesson);

/// The parts of a fence in the order of reading, each as its lines, if it draws named matrices side
/// by side; otherwise nothing.
std::vector<std::vector<Span>> parts_side_by_side(Span fence,
                                                  std::string_view text);  // columns.cpp

/// Takes its value from each name that the code which starts in `stretch` assigns.
void forget_what_code_assigns(Span stretch, Lesson& lesson);  // code.cpp

/// Follows a table of inputs, or one whose rows are cases of a formula.
void follow_table(const LessonTable& table, Lesson& lesson);  // tables.cpp

}  // namespace hinge::prose::following
