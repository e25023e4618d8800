#include "hinge/claims/session.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hinge/base/budget.hpp"
#include "hinge/base/files.hpp"
#include "hinge/base/host.hpp"
#include "hinge/base/memory.hpp"
#include "hinge/claims/judge.hpp"
#include "hinge/claims/locate.hpp"
#include "hinge/exact/memory.hpp"
#include "hinge/proof/calculated.hpp"
#include "hinge/syntax/statements.hpp"

namespace hinge::inline claims {
namespace {

std::size_t line_of(std::string_view text, Span span) {
  return 1 + static_cast<std::size_t>(std::count(text.begin(), text.begin() + span.begin, '\n'));
}

// What an included file's statements come to, told by line alone: the file could be anything, so
// none of its text is repeated.
std::optional<Result> sum_up(const Statement& include, const Inclusion& inner) {
  const auto tell = [&](const char* what) {
    return fmt::format("{} has {} on line {}; check that file by itself to see why", include.name,
                       what, inner.line);
  };
  if (!inner.verdict) throw Error(tell("an error"));
  if (inner.verdict == Verdict::holds) return std::nullopt;
  const char* what = inner.verdict == Verdict::wrong ? "a wrong claim" : "an undecided claim";
  return Result{.span = include.span, .verdict = inner.verdict, .message = tell(what)};
}

std::pair<std::optional<Verdict>, Span> worst_of(const Findings& findings) {
  if (!findings.errors.empty()) return {std::nullopt, findings.errors[0].span};
  for (const Verdict verdict : {Verdict::wrong, Verdict::undecided}) {
    for (const Result& result : findings.results) {
      if (result.verdict == verdict) return {verdict, result.span};
    }
  }
  return {Verdict::holds, {}};
}

}  // namespace

Session::Session(Settings settings) : settings_(std::move(settings)) { count_memory_of_numbers(); }

void Session::run(std::string_view text, Span part, Findings& findings) {
  parse_statements(
      text, part, [&](const Statement& statement) { run(statement, findings); },
      [&](const SourceError& error) { findings.errors.push_back(error); });
}

void Session::run(const Statement& statement, Findings& findings) {
  try {
    auto result = located_at(statement.span, [&] { return execute(statement); });
    if (result) findings.results.push_back(*std::move(result));
  } catch (const SourceError& error) {
    findings.errors.push_back(error);
  } catch (const Undecided& reason) {
    findings.results.push_back(undecided(statement.span, reason));
  } catch (const std::bad_alloc&) {
    findings.errors.emplace_back(out_of_memory, statement.span, SourceError::past_limit);
  }
  if (inclusions_.current() == nullptr) inclusions_ = {};
}

std::optional<Result> Session::execute(const Statement& statement) {
  if (statement.kind == Statement::inclusion) return include(statement);
  if (statement.kind == Statement::query && settings_.definitions_only) return std::nullopt;
  inclusions_.note_uses(statement.expression);
  if (statement.kind == Statement::query) return judge(statement.expression);
  define(statement);
  return std::nullopt;
}

void Session::define(const Statement& statement) {
  try {
    Definition definition{.calculations = calculations_behind(statement.expression)};
    definition.value = value_with(statement.expression, definition.calculations, nullptr);
    assign(statement.name, std::move(definition));
  } catch (const Undecided& reason) {
    assign(statement.name, {.why_not = reason.what()});
  } catch (...) {
    assign(statement.name, {.why_not = "its definition has an error"});
    throw;
  }
}

void Session::assign(const std::string& name, Definition definition) {
  if (inclusions_.current() != nullptr) {
    inclusions_.note_definition(name, std::make_shared<const Definition>(definition));
  }
  put(name, std::move(definition));
}

void Session::put(const std::string& name, Definition definition) {
  calculated_.erase(name);
  if (!definition.value) return scope_.withhold(name, std::move(definition.why_not));
  scope_.define(name, *std::move(definition.value));
  if (!definition.calculations.builtins.empty())
    calculated_.emplace(name, std::move(definition.calculations));
}

Calculations Session::calculations_behind(const Expression& expression) const {
  Calculations behind;
  std::set<std::string> seen;
  const auto add = [&](const std::string& name) {
    const auto found = calculated_.find(name);
    if (found != calculated_.end() && seen.insert(name).second) behind.add(found->second);
  };
  if (!calculated_.empty()) visit_free_names(expression, add);
  return behind;
}

std::optional<Result> Session::include(const Statement& statement) {
  const TimeLimit limit(settings_.timeout);  // for the file and all that it includes
  check_time();
  const auto path = context().locate(statement.name);
  const auto file = host().resolve(path.parent_path() / ".").value_or("") / path.filename();
  const Inclusion* earlier = inclusions_.repeat(file);
  if (earlier == nullptr) return sum_up(statement, run_file(file, statement.name, read_file(path)));
  for (const auto& [name, definition] : earlier->outputs) put(name, *definition);
  return sum_up(statement, *earlier);
}

const Inclusion& Session::run_file(const std::filesystem::path& file, const std::string& name,
                                   std::string_view text) {
  inclusions_.enter(file, name);
  Findings inner;
  try {
    run(text, {0, text.size()}, inner);
  } catch (...) {
    inclusions_.leave();
    throw;
  }
  Inclusion& record = inclusions_.leave();
  const auto [verdict, span] = worst_of(inner);
  record.verdict = verdict;
  record.line = line_of(text, span);
  return record;
}

Context Session::context() const {
  return {.locate =
              [this](const std::string& name) {
                const auto* including = inclusions_.current();
                return locate(name,
                              including != nullptr ? including->parent_path() : settings_.folder,
                              settings_);
              },
          .proves = proof::is_proved};
}

Result Session::judge(const Expression& expression) const {
  const TimeLimit limit(settings_.timeout);
  const MemoryLimit memory;
  try {
    return located_at(expression.span, [&] {
      return judge_expression(expression, scope_, context(), settings_,
                              calculations_behind(expression));
    });
  } catch (const Undecided& reason) {
    return undecided(expression.span, reason);
  }
}

Value Session::value_of(const Expression& expression, std::vector<std::string>* working) const {
  Calculations calculations;
  Value value = value_with(expression, calculations, working);
  if (working != nullptr) {
    const std::vector<std::string> lines = in_brief(proof::after_calculations(calculations));
    working->insert(working->begin(), lines.begin(), lines.end());
  }
  return value;
}

Value Session::value_with(const Expression& expression, Calculations& calculations,
                          std::vector<std::string>* working) const {
  const TimeLimit limit(settings_.timeout);
  const MemoryLimit memory;
  Context hooks = context();
  hooks.working = working;
  hooks.calculations = &calculations;
  return evaluate(expression, scope_, hooks);
}

}  // namespace hinge::inline claims
