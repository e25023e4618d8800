#include "hinge/claims/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "hinge/base/budget.hpp"
#include "hinge/claims/entries.hpp"
#include "hinge/claims/hints.hpp"
#include "hinge/evaluate/arithmetic.hpp"
#include "hinge/evaluate/comparison.hpp"
#include "hinge/evaluate/format.hpp"
#include "hinge/proof/calculated.hpp"
#include "hinge/proof/smt2.hpp"
#include "hinge/symbolic/enclose.hpp"
#include "hinge/symbolic/powers.hpp"
#include "hinge/symbolic/real_text.hpp"

namespace hinge::inline claims {
namespace {

// One sign of a comparison, with what stands on each side of it.
struct Link {
  const Expression* left;
  Relation relation;
  const Expression* right;

  Span span() const { return {left->span.begin, right->span.end}; }
  // The side whose value is in question, and the side that says what it should be.
  const Expression* computed() const {
    return is_literal(*left) && !is_literal(*right) ? right : left;
  }
  const Expression* stated() const { return computed() == left ? right : left; }
};

// The links outside every quantifier and function.
void find_links(const Expression& claim, std::vector<Link>& links) {
  for (std::size_t i = 0; i < claim.relations.size(); ++i) {
    links.push_back({&claim.operands[i], claim.relations[i], &claim.operands[i + 1]});
  }
  if (claim.kind == Expression::all_of || claim.kind == Expression::any_of ||
      claim.kind == Expression::negation) {
    for (const Expression& part : claim.operands) find_links(part, links);
  }
}

bool is_quantified(const Formula& claim) {
  return claim.quantifier != nullptr ||
         std::any_of(claim.parts.begin(), claim.parts.end(), is_quantified);
}

bool is_rounded(const Formula& claim) {
  return claim.is_rounded || std::ranges::any_of(claim.parts, is_rounded);
}

Basis basis_of(const Formula& claim) {
  if (is_quantified(claim)) return Basis::proved;
  return is_rounded(claim) ? Basis::rounded : Basis::exact;
}

// `12/5 = 2.4`; or, for a long or irrational number, enough digits to tell it from `other`.
std::string told_apart(const Value& value, const Value& other) {
  const auto* number = std::get_if<Real>(&value);
  if (!number || (number->rational() && bit_length(*number->rational()) < 200)) {
    return format(value, Style::beside);
  }

  long digits = 12;
  if (const auto* rival = std::get_if<Real>(&other)) {
    const auto too_close = [&] {
      const Real margin = *number * power_of_ten(2 - digits);
      return enclosed_sign(*number + margin - *rival) != enclosed_sign(*number - margin - *rival);
    };
    while (digits < 96 && too_close()) digits *= 2;
  }
  return enclosed_text(*number, digits);
}

// `= 2.4` or `≈ 0.974339`, to stand beside a fraction or a few of them.
std::string as_decimals(const Value& value) {
  constexpr std::size_t most_entries = 10;
  const auto entries = entries_of(value);
  const auto is_whole = [](const Real& entry) { return denominator(*entry.rational()) == 1; };
  if (entries.size() > most_entries || !are_fractions(entries) ||
      std::ranges::all_of(entries, is_whole))
    return "";
  const auto in_full = [](const Real& entry) {
    return plain_text(*entry.rational()).find('/') == std::string::npos;
  };
  if (std::ranges::all_of(entries, in_full)) return "= " + format(value, Style::decimal);
  return "≈ " + format(value, Style::decimal);
}

class Judgement {
 public:
  Judgement(const Expression& expression, const Scope& scope, const Settings& settings,
            Calculations earlier)
      : expression_(expression),
        scope_(scope),
        settings_(settings),
        result_{.span = expression.span},
        calculations_(std::move(earlier)) {
    find_links(expression, links_);
    for (const Link& link : links_) sides_[link.left] = sides_[link.right] = Real();
  }

  Result make(Context context) && {
    const Context plain = context;
    context.calculations = &calculations_;
    if (shows_working()) context.working = &result_.working;
    context.observe = [this](const Expression& node, const Value& value) {
      if (const auto side = sides_.find(&node); side != sides_.end()) side->second = value;
    };
    context.watches = [this](const Expression& node) { return sides_.contains(&node); };
    const Value value = evaluate(expression_, scope_, context);
    if (const auto* claim = std::get_if<Formula>(&value)) {
      judge(*claim, plain);
    } else if (settings_.claims_only) {
      throw Error("this is " + kind_of(value) +
                  ", not a claim; compare it with something, or name it with let");
    } else {
      const Value plain_value =
          with_fractions(is_numeric(value) ? each_entry(value, multiplied_out) : value);
      result_.code = report::Code::value;
      result_.value = format(plain_value);
      result_.message = as_decimals(plain_value);
      if (shows_working()) tell({});
    }
    return std::move(result_);
  }

 private:
  bool shows_working() const { return settings_.verbose || settings_.whole_proofs; }

  // If time runs out, the explanation stays as it was.
  void tell(proof::Proof proof, bool with_calculations = true) {
    try {
      if (with_calculations) proof = proof::after_calculations(calculations_, std::move(proof));
      result_.explanation = settings_.whole_proofs ? in_full(proof) : in_brief(proof);
    } catch (const OutOfTime&) {
      return;
    }
  }

  void judge(const Formula& claim, const Context& context) {
    // The script is written first, as an undecided claim may leave no time for it.
    const auto script =
        settings_.on_smt2 ? std::optional(proof::Smt2Export(claim, calculations_)) : std::nullopt;
    Decision decision = decide(claim);
    const proof::Confirmation confirmation = script ? script->of(decision) : proof::Confirmation{};
    if (script) settings_.on_smt2(confirmation.text);
    result_.verdict = decision.verdict;
    result_.explanation = std::move(decision.explanation);
    result_.witness = std::move(decision.witness);

    if (decision.verdict == Verdict::holds) result_.basis = basis_of(claim);
    if (decision.on_solver) result_.basis = Basis::solver;
    const Link* link = decision.failing ? link_at(decision.failing->span) : nullptr;
    // At a point the source is worked out afresh, and what was found for unknowns is not used.
    const bool calculates = !calculations_.kept.empty() && result_.witness.empty();
    if (link && !decision.on_solver) {  // the message gives both sides
      result_.explanation.clear();
      tell({});
    } else if (decision.verdict != Verdict::undecided && (calculates || settings_.whole_proofs)) {
      tell(std::move(decision.proof), calculates);
    }
    if (!confirmation.shortfall.empty()) result_.explanation.push_back(confirmation.shortfall);
    if (link) {
      explain(*link, context);
    } else if (expression_.kind == Expression::comparison) {
      result_.value = shown(sides_.at(links_[0].computed()));
    }
  }

  const Link* link_at(Span span) const {
    const auto found = std::find_if(links_.begin(), links_.end(),
                                    [&](const Link& link) { return link.span() == span; });
    return found == links_.end() ? nullptr : &*found;
  }

  // A verdict that has been reached stands, even if there is no time left to print its value.
  static std::string shown(const Value& value) {
    try {
      return format(with_fractions(value));
    } catch (const Undecided&) {
      return "";
    }
  }

  void explain(const Link& link, Context context) {
    const Value& computed = sides_.at(link.computed());
    const Value& stated = sides_.at(link.stated());
    result_.focus = link.span();
    result_.value = shown(computed);
    try {
      result_.message = naming_entries(computed, link.relation, *link.stated(), stated);
      if (result_.message.empty()) result_.message = message_for(link);
      if (link.relation == Relation::equal || link.relation == Relation::rounds_to) {
        const Expression chain = comparison_of(*link.computed(), link.relation, *link.stated());
        result_.hint = hint_for(*link.computed(), scope_, [&](const Value& slipped) {
          return decide(compare_chain(chain, {slipped, stated})).verdict == Verdict::holds;
        });
      }
      if (result_.hint.empty() && is_right_when_rounded(link)) {
        result_.hint = "it is right to the digits that are given; for a rounded value, write ~";
      }
      if (shows_working()) return;
      // Working is kept only when asked for, so a wrong claim is worked again, if that is quick.
      const WorkLimit limit(work_for_extras);
      context.working = &result_.working;
      for (const Expression* side : {link.left, link.right}) {
        // Rows of different lengths have a value only inside their comparison.
        if (!std::holds_alternative<ListPointer>(sides_.at(side))) evaluate(*side, scope_, context);
      }
    } catch (const Undecided&) {
      result_.working.clear();
    }
  }

  bool is_right_when_rounded(const Link& link) const {
    if (link.relation != Relation::equal || !is_literal(*link.stated())) return false;
    // A whole number needs no rounding, so `14 = 10` is no attempt at one.
    const auto* truth = std::get_if<Real>(&sides_.at(link.computed()));
    if (truth && truth->rational() && is_integer(*truth->rational()) &&
        abs(*truth->rational()) < 1000)
      return false;
    const Expression rounded = comparison_of(*link.computed(), Relation::rounds_to, *link.stated());
    const WorkLimit limit(work_for_extras);
    return decide(compare_chain(rounded, {sides_.at(link.computed()), sides_.at(link.stated())}))
               .verdict == Verdict::holds;
  }

  std::string message_for(const Link& link) const {
    const Value left = with_fractions(sides_.at(link.left));
    const Value right = with_fractions(sides_.at(link.right));
    if (is_literal(*link.left) != is_literal(*link.right)) {
      return "the true value is " +
             (is_literal(*link.right) ? told_apart(left, right) : told_apart(right, left));
    }
    return fmt::format("the left side is {}, and the right side is {}", told_apart(left, right),
                       told_apart(right, left));
  }

  const Expression& expression_;
  const Scope& scope_;
  const Settings& settings_;
  Result result_;
  Calculations calculations_;
  std::vector<Link> links_;
  std::unordered_map<const Expression*, Value> sides_;
};

}  // namespace

Result judge_expression(const Expression& expression, const Scope& scope, Context context,
                        const Settings& settings, Calculations earlier) {
  return Judgement(expression, scope, settings, std::move(earlier)).make(std::move(context));
}

Result undecided(Span span, const Undecided& reason) {
  return {.span = span, .verdict = Verdict::undecided, .message = reason.what()};
}

}  // namespace hinge::inline claims
