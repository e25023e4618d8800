/// @file
/// Remembering what included files did, so that files that each include the next twice are each
/// run once.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hinge/evaluate/calculations.hpp"
#include "hinge/evaluate/scope.hpp"
#include "hinge/exact/verdict.hpp"

namespace hinge::inline claims {

/// Calls `visit` for each use of a name that `expression` does not bind itself.
void visit_free_names(const Expression& expression,
                      const std::function<void(const std::string&)>& visit);

/// What one `let` gave its name.
struct Definition {
  std::optional<Value> value{};  ///< Nothing if it could not be found.
  std::string why_not{};         ///< The reason, in that case.
  Calculations calculations{};   ///< What the value rests on.
};

/// Names, each with the very definition that it had; null for one made before any `include`.
using Definitions = std::map<std::string, std::shared_ptr<const Definition>>;

/// One run of an included file. It would go the same way again while its inputs are unchanged.
struct Inclusion {
  std::filesystem::path file{};      ///< With no link in its folder.
  Definitions inputs{};              ///< The names that it used before it defined them.
  Definitions outputs{};             ///< The names that it defined.
  std::optional<Verdict> verdict{};  ///< Its claims' worst; nothing if it has an error.
  std::size_t line = 0;              ///< Of that claim or error.
};

/// The files that one `include` leads to: those that are running, and the last run of the others.
class Inclusions {
 public:
  /// The innermost file that is running, if any is.
  const std::filesystem::path* current() const;

  /// If no input of the last run of `file` has changed, counts that run again and gives it.
  const Inclusion* repeat(const std::filesystem::path& file);

  /// Begins a run. Throws Error if `file` is running already, or too many are.
  void enter(const std::filesystem::path& file, const std::string& name);

  /// Ends the innermost run, and gives its record.
  Inclusion& leave();

  /// Notes that the running file uses the names that are free in `expression`.
  void note_uses(const Expression& expression);

  /// Notes that the running file defines `name`.
  void note_definition(const std::string& name, std::shared_ptr<const Definition> definition);

 private:
  std::shared_ptr<const Definition> definition_of(const std::string& name) const;
  void pass_up(const Inclusion& inner);

  std::vector<Inclusion> running_;  // innermost last
  std::map<std::filesystem::path, Inclusion> finished_;
  Definitions in_force_;
};

}  // namespace hinge::inline claims
