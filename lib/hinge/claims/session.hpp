/// @file
/// Running statements one after another, with the names that they define.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string_view>

#include "hinge/base/budget.hpp"
#include "hinge/base/threads.hpp"
#include "hinge/claims/inclusions.hpp"
#include "hinge/claims/result.hpp"
#include "hinge/evaluate/evaluator.hpp"

namespace hinge::inline claims {

/// How claims are checked.
struct Settings {
  std::chrono::milliseconds timeout{10'000};  ///< For each claim.
  bool verbose = false;                       ///< Keep the working of claims that hold, too.
  bool strict = false;                        ///< Grant no truncation, rounded input or convention.
  bool claims_only = false;                   ///< A statement that is only a value is an error.
  bool definitions_only = false;              ///< A statement that defines nothing is passed over.
  std::filesystem::path folder = ".";         ///< Where `include` and `load` start from.
  std::filesystem::path root = ".";           ///< They read only below here or the working folder.
  /// Where else `include` looks, for generated files: in DIR/(the name of `folder`), then in DIR.
  std::vector<std::filesystem::path> include_dirs{};
  bool whole_proofs = false;  ///< Explain each verdict by all of its proof, and not in brief.
  /// If set, receives each claim as SMT-LIB, for any solver to confirm.
  std::function<void(const std::string&)> on_smt2{};
};

/// The statements of one file or one command line.
class Session {
 public:
  /// Starts with only the built-in names.
  explicit Session(Settings settings);

  /// Runs the statements in `part` of `text`. One bad statement does not stop the others.
  void run(std::string_view text, Span part, Findings& findings);

  /// Runs one statement that has been read.
  void run(const Statement& statement, Findings& findings);

  /// Judges a claim, or shows a value, under the time limit. Throws SourceError.
  Result judge(const Expression& expression) const;

  /// The value of an expression under the time limit. Throws SourceError or Undecided.
  Value value_of(const Expression& expression, std::vector<std::string>* working = nullptr) const;

  Scope& scope() { return scope_; }                       ///< The names so far.
  const Scope& scope() const { return scope_; }           ///< The names so far.
  const Settings& settings() const { return settings_; }  ///< How claims are checked.

 private:
  Context context() const;
  Calculations calculations_behind(const Expression& expression) const;
  Value value_with(const Expression& expression, Calculations& calculations,
                   std::vector<std::string>* working) const;
  void put(const std::string& name, Definition definition);
  std::optional<Result> execute(const Statement& statement);
  void define(const Statement& statement);
  void assign(const std::string& name, Definition definition);
  std::optional<Result> include(const Statement& statement);
  const Inclusion& run_file(const std::filesystem::path& file, const std::string& name,
                            std::string_view text);

  Settings settings_;
  Scope scope_;
  std::map<std::string, Calculations> calculated_;  // for each name whose value rests on any
  Inclusions inclusions_;
};

}  // namespace hinge::inline claims
