/// @file
/// Finding the value of a name, and reading a side with those values.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "hinge/prose/following/side.hpp"

namespace hinge::prose::following {

/// After an update, which values a formula means. Pages differ, so the numbers must settle it.
enum class Moment : std::uint8_t {
  standing,  ///< Each name has the value that was last printed for it.
  afresh,    ///< A new pass: what depends on an updated name is worked out again.
  earlier,   ///< The same pass: an updated name still has its old value.
};

/// The value that a mark gives a name, if any does.
using MarkedValue = std::function<std::optional<Value>(const std::string&)>;

/// A view of the workings at one place on the page.
class Reader {
 public:
  /// Sees the names as they are at `moment`. If it `guesses`, a name may have the value of custom.
  Reader(Workings& workings, const MarkedValue& marked, Moment moment = Moment::standing,
         bool guesses = false);

  /// A reader for whom `key` is `value`, and whatever has a formula follows from it.
  Reader supposing(const std::string& key, Value value) const;

  /// A reader for whom each name with no formula is what `unknown` says, whatever its value.
  /// Unless it `unfolds` them, so is each name that has one.
  Reader with_unknowns(MarkedValue unknown, bool unfolds) const;

  /// A reader who guesses that `key`, which has no value, is another name for `fact`.
  Reader borrowing(const std::string& key, Fact* fact) const;

  /// The value of a name; null if it has none.
  Fact* fact_of(const std::string& key);

  /// Reads `form` of `formula`; nothing if it has no value, and obstacle() then says why.
  std::optional<Side> read(const Definition& formula, Range form);

  /// Reads the first of its forms that has a value.
  std::optional<Side> read(const Definition& formula);

  /// The slope of one of the page's functions, or its gradient; null if it has none there.
  Fact* gradient_at(const Definition& function, const std::vector<Side>& point);

  /// How many entries the vector `key` has; null if it is none.
  Fact* length_of(const std::string& key);

  /// Whether `key`, if it has no value, may be an identity matrix of whatever size is needed.
  bool is_identity(const std::string& key) const;

  /// That matrix; null if lessons print none of that size.
  Fact* identity(std::size_t size);

  /// Why the latest side that had no value had none: `b has no value`.
  std::string obstacle() const;

  /// Notes that `key` was looked for in vain, unless that is because another was.
  void miss(const std::string& key);

  const std::string& missing() const { return missing_; }  ///< The name that miss() noted.
  const Workings& workings() const { return workings_; }   ///< What the page has said.

 private:
  Fact* find(const std::string& key);
  Fact* recorded(const Meaning& meaning) const;
  Fact* derive(const std::string& key);
  Fact* imply(Worth worth, std::vector<Fact*> sources, Span span);

  // stand_ins.cpp: a name with no value or formula of its own may still be plain to a reader.
  Fact* stand_in_for(const std::string& key);
  Fact* synonym(const std::string& key);
  Fact* spread(const std::string& key);
  Fact* entry(const std::string& key);
  Fact* element(const std::string& key);
  Fact* gathered(const std::string& key);

  // slopes.cpp
  Fact* slope(const std::string& key);
  Fact* slope(const std::string& of, const std::string& by, Fact* upstream);

  // guesses.cpp
  Fact* customary(const std::string& key);
  Fact* key_width();
  Fact* guess(std::string assumption, Worth worth, std::vector<Fact*> sources);

  Workings& workings_;
  const MarkedValue& marked_;
  Moment moment_;
  bool guesses_;
  std::map<std::string, Value> supposed_;
  std::map<std::string, Fact*> borrowed_;
  MarkedValue unknown_;
  bool is_supposing_ = false;
  bool unfolds_ = true;
  std::map<std::string, Fact*> found_;  // null while one is being looked for
  std::size_t depth_ = 0;
  std::size_t slopes_ = 0;  // the derivatives that it is inside
  std::string missing_;
  std::string fault_;
};

}  // namespace hinge::prose::following
