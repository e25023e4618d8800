/// @file
/// What a lesson has said so far: the values and formulas of its names, and what depends on what.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "hinge/evaluate/value.hpp"
#include "hinge/prose/following/respell.hpp"
#include "hinge/prose/following/spelling.hpp"
#include "hinge/syntax/expression.hpp"

namespace hinge::prose::following {

/// A value, both ways that a reader may come by it. A row or a column is held as a vector.
struct Worth {
  Value exact{};           ///< From the inputs, with nothing rounded.
  Value printed{};         ///< From what the page prints along the way, slips included.
  bool is_mended = false;  ///< Whether `--fix` would rewrite something that `printed` rests on.

  /// Whether the two are the same fractions.
  bool is_printed_in_full() const;
};

/// A value that a name has, or once had.
struct Fact {
  /// How the name came by it.
  enum Origin : std::uint8_t {
    given,    ///< The page says so.
    result,   ///< The page works it out, and prints it.
    implied,  ///< It follows from a formula, and is not printed.
  };

  /// What has become of the values that it was worked out from.
  enum State : std::uint8_t {
    current,
    outdated,  ///< One was updated. The page may go on using this, or work it out again.
    stale,     ///< One was given anew, which starts another example.
  };

  std::string name{};                    ///< Whose it is, for messages.
  Worth worth{};                         ///< The value.
  Origin origin = given;                 ///< How the name came by it.
  Span span{};                           ///< Where the page says so.
  std::optional<Expression> rounding{};  ///< As it is printed, if that is not exact.
  std::vector<Fact*> sources{};          ///< What it was worked out from.
  bool is_stipulated = false;            ///< Whether a word such as "let" gives it.
  bool is_unsure = false;                ///< Whether the page may mean something else by the name.
  std::string assumption{};  ///< The guess that it rests on, if any, to follow "it holds if".

  State state = current;            ///< See State.
  bool is_confirmed = false;        ///< Whether a result that holds is this, or uses it.
  std::size_t seen = 0;             ///< Where the page last showed that it means this value.
  std::size_t depth = 0;            ///< The unrounded steps that `worth.exact` rests on.
  std::vector<Fact*> dependants{};  ///< What was worked out from it.

  bool is_guessed() const { return !assumption.empty(); }  ///< Whether it rests on one.
};

/// A formula as the page states it. It is read each time that it is used, since what it says
/// depends on the names that have values by then, and on their shapes.
struct Definition {
  SharedTokens tokens{};                  ///< Of its passage.
  std::vector<Range> forms{};             ///< The sides of its chain, any of which will do.
  Span span{};                            ///< With its name.
  std::string spelling{};                 ///< Of that name.
  std::vector<std::string> parameters{};  ///< For a function.
  Indices indices{};                      ///< For an instance of a general formula.
  /// Whether a result has borne it out; nothing until one has been held against it.
  std::shared_ptr<std::optional<bool>> has_held{};
  std::size_t rival = 0;   ///< Where the formula that its name had before it ends; 0 if none.
  std::string subject{};   ///< For a rule stated of `w` and applied to `w1`, that name.
  std::string suffix{};    ///< For `a = σ(z)` as it serves for `a_1`, the 1 that z takes too.
  std::string replaced{};  ///< For `a_2 = σ(z_2)` as it serves for `a_1`, the 2 that gives way.
};

/// All that is known of one name.
struct Meaning {
  Fact* fact = nullptr;                  ///< Its latest value.
  Fact* printed = nullptr;               ///< The latest that the page prints.
  Fact* before = nullptr;                ///< The one that an update replaced.
  Fact* next = nullptr;                  ///< One that an update has given under another name.
  std::optional<Definition> formula{};   ///< `z = wx + b`
  std::optional<Definition> update{};    ///< `w ← w − ηg`
  std::optional<Definition> function{};  ///< `f(x) = x^2`
  std::string same_as{};                 ///< Another spelling, whose result it repeats.
  std::string built_in{};                ///< The function that words say it is.
};

/// The names of one lesson.
class Workings {
 public:
  /// Null if nothing was ever said of `key`.
  const Meaning* find(const std::string& key) const;

  /// The same, to be changed.
  Meaning& operator[](const std::string& key) { return meanings_[key]; }

  /// Keeps `fact` for as long as the lesson is read, and ties it to its sources.
  Fact* keep(Fact fact);

  /// Gives `key` a value, or none. What was worked out from its old one goes stale.
  void assign(const std::string& key, Fact* fact);

  /// Gives `key` the value that follows from its old one, at once or only when the page moves on.
  void update(const std::string& key, Fact* fact, bool is_in_place);

  /// The page has moved on: each name takes the value that its update gave.
  void take_updates();

  /// Whether any update has been made.
  bool has_updates() const { return has_updates_; }

  /// The last few derivatives that the page has printed, in order.
  const std::vector<Fact*>& latest_slopes() const { return latest_slopes_; }

  /// Keeps the formula of a name, and of all its instances if it has an index.
  void define(Definition formula);

  /// The latest formula for `key`: its own, or an instance of a general one.
  std::optional<Definition> formula_for(const std::string& key) const;

  /// The same for the rule by which `key` is updated.
  std::optional<Definition> update_for(const std::string& key) const;

 private:
  std::unordered_map<std::string, Meaning> meanings_;
  std::unordered_map<std::string, Definition> general_;  // by family
  std::vector<std::string> waiting_;                     // the names that have a `next`
  std::deque<Fact> facts_;
  std::vector<Fact*> latest_slopes_;
  bool has_updates_ = false;
};

/// `facts`, and then what the unprinted ones among them follow from: the nearest few dozen.
std::vector<Fact*> with_grounds(std::vector<Fact*> facts);

}  // namespace hinge::prose::following
