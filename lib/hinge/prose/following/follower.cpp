#include "hinge/prose/following/follower.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "hinge/base/budget.hpp"
#include "hinge/prose/following/lesson.hpp"
#include "hinge/prose/following/sentences.hpp"
#include "hinge/prose/link.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

constexpr Steps work_for_a_chain = 400'000;  // unless the author vouches for it

// Pieces of text to look for, with `|` between them. Every page is searched, so it takes one pass,
// and stops only where the first two bytes are those of some piece.
class Pieces {
 public:
  explicit Pieces(std::string_view pieces) : pieces_(text::split(pieces, '|')) {
    for (const std::string_view piece : pieces_) starts_.set(pair_at(piece, 0));
  }

  bool are_in(std::string_view text) const {
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
      const auto starts_here = [&](std::string_view piece) {
        return text.substr(at).starts_with(piece);
      };
      if (starts_[pair_at(text, at)] && std::ranges::any_of(pieces_, starts_here)) return true;
    }
    return false;
  }

 private:
  static std::size_t pair_at(std::string_view text, std::size_t at) {
    return (std::size_t{static_cast<unsigned char>(text[at])} << 8U) |
           static_cast<unsigned char>(text[at + 1]);
  }

  std::vector<std::string_view> pieces_;
  std::bitset<1U << 16U> starts_;
};

// `[0.5, …`, which is no link or citation. In a fence, also a line that ends in a row of numbers.
bool has_list(std::string_view text, bool is_fence) {
  if (is_fence && std::ranges::any_of(text::split(text, '\n'), [](std::string_view line) {
        const std::size_t row = line.find_last_not_of("0123456789.,-[] \r") + 1;
        return line.size() > row + 2 && line.find_first_of("0123456789", row) != text::nowhere &&
               line.find(' ', line.find_first_of("0123456789", row)) != text::nowhere;
      }))
    return true;
  for (std::size_t at = text.find('['); at != text::nowhere; at = text.find('[', at + 1)) {
    const std::size_t end = text.find_first_not_of("0123456789.- ", at + 1);
    if (end != text::nowhere && end > at + 1 && text[end] == ',') return true;
  }
  return false;
}

// Whether a passage with no `=` may still give a name a value, or print a result.
bool may_tell(const Passage& passage, const Lesson& lesson) {
  static const Pieces joiners("rning rate|p size|: [|:  [|←|<-|\\leftarrow|\\gets|→");
  static const Pieces after_name("):|$ is |` is |$ be |$ are |$ to |$:|$)|`:|\\) is ");
  static const Pieces functions("sigmoid|logistic|tanh|ReLU");
  const std::string_view text = lesson.page->text(passage.span);
  if (lesson.is_of_networks && has_list(text, passage.kind == Passage::plain_fence)) return true;
  if (passage.kind == Passage::maths || passage.kind == Passage::plain_fence) {
    return joiners.are_in(text) ||
           (lesson.may_have_lists() &&
            (text.find('[') != text::nowhere || text.find("matrix") != text::nowhere));
  }
  if (std::ranges::none_of(text, text::is_digit))
    return text.find('$') != text::nowhere && functions.are_in(text);
  return after_name.are_in(text) || joiners.are_in(text);
}

// Most passages with a sign hold numbers alone, which the rule for arithmetic has judged.
bool may_have_names(const Tokens& tokens, const Passage& passage, const Lesson& lesson) {
  if (lesson.unfinished && lesson.unfinished->span.end + next_line > passage.span.begin)
    return true;
  if (lesson.is_of_networks && passage.kind == Passage::plain_fence &&
      has_list(lesson.page->text(passage.span), true))
    return true;
  for (std::size_t i = 1; i < tokens.all().end; ++i) {
    const Token& token = tokens[i];
    const Token& before = tokens[i - 1];
    const bool is_label = token.text == ":" && before.is(Token::word, Token::close) &&
                          tokens[i - 2].is(Token::edge, Token::line, Token::word);
    const bool is_arrow =
        token.is(Token::pause, Token::order) && token.text != ":" && before.ends_operand();
    const bool is_argument = token.is(Token::word) && before.is(Token::open, Token::comma) &&
                             tokens[i + 1].is(Token::close);
    const bool is_list = lesson.may_have_lists() && (token.opens("[") || token.opens("matrix"));
    if (token.is(Token::name, Token::macro) || is_label || is_arrow || is_argument || is_list ||
        (token.is(Token::noun, Token::unit, Token::suffix) && token.text.size() < 3 &&
         lesson.workings.find(std::string(token.text)) != nullptr) ||
        token.text == "rate" || token.text == "size")
      return true;
  }
  return false;
}

void read_tokens(const Tokens& plain, const Passage& passage, Lesson& lesson) {
  const bool is_vouched = lesson.is_vouched(passage.span);
  if (!is_vouched && !may_have_names(plain, passage, lesson)) return;
  const SharedTokens tokens =
      with_name_from_lead_in(respelt(plain, lesson.page->document.visible), lesson);
  hear_functions(*tokens, lesson);
  std::size_t lists_from = 1;
  for_each_assertion(tokens, passage.kind == Passage::plain_fence, [&](const Assertion& assertion) {
    const Span span = tokens->span_of(assertion.range());
    lists_from = follow_lone_lists(tokens, {lists_from, assertion.range().begin}, lesson);
    if (lesson.marks.run_before) lesson.marks.run_before(span.begin);
    report::Diagnostic stopped = guarded(span, *lesson.page, [&] {
      const WorkLimit limit(lesson.is_vouched(span) ? work_left() : work_for_a_chain);
      follow(assertion, lesson);
      return report::Diagnostic{};
    });
    if (stopped.message.empty()) return;
    // Its names must not keep the values that it may have replaced.
    lesson.workings.assign(key_at((*tokens)[assertion.range().begin].text), nullptr);
    if (lesson.is_vouched(span)) {
      lesson.report({.code = report::Code::followed_value,
                     .span = span,
                     .verdict = Verdict::undecided,
                     .message = stopped.message});
    } else if (stopped.verdict) {
      lesson.report(declined(span, stopped.message));
    }
  });
  follow_lone_lists(tokens, {lists_from, tokens->all().end}, lesson);
  if (is_vouched) follow_restatements(*tokens, lesson);
}

}  // namespace

// `--fix` must not act on a guess.
Reader Lesson::reader(Moment moment) {
  return {workings, marks.value_of, moment, !is_vouched(page->passage)};
}

bool Lesson::has_own_e() const {
  const Meaning* meaning = workings.find("e");
  const Fact* fact = meaning == nullptr ? nullptr : meaning->fact;
  const auto* number = fact == nullptr ? nullptr : std::get_if<Real>(&fact->worth.printed);
  if (number != nullptr) return !is_within(*number, 1.01_q, 2.718_q);
  return fact != nullptr || (meaning != nullptr && meaning->formula);
}

void Lesson::note(Fact& fact) {
  constexpr std::size_t most_lists = 8;
  constexpr std::size_t most_numbers = 4;
  const bool is_list = entries_of(fact.worth.printed).size() > 1;
  std::vector<Fact*>& latest = is_list ? latest_lists : latest_numbers;
  latest.push_back(&fact);
  if (latest.size() > (is_list ? most_lists : most_numbers)) latest.erase(latest.begin());
}

bool Lesson::is_vouched(Span span) const {
  return text::touches(page->document.followed, span) && !is_ignored(page->document, span);
}

void Lesson::report(report::Diagnostic found) {
  if (!is_ignored(page->document, found.focus.value_or(found.span)))
    diagnostics.push_back(std::move(found));
}

void Lesson::pass_over(report::Diagnostic declined) {
  if (!is_ignored(page->document, declined.span)) passed_over.push_back(std::move(declined));
}

void Lesson::rest_on(std::vector<Fact*> facts, Span claim, bool holds) {
  for (Fact* fact : with_grounds(std::move(facts))) {
    if (fact->span.end > 0) followed.reached.push_back(fact->span);
    if (!holds) continue;
    fact->is_confirmed = true;
    fact->is_unsure = false;
    fact->seen = claim.end;
  }
}

Follower::Follower(Marks marks) : lesson_(std::make_unique<Lesson>(Lesson{std::move(marks)})) {}
Follower::~Follower() = default;

void Follower::read(const Page& page, const Passage& passage, const Tokens* tokens) {
  Lesson& lesson = *lesson_;
  if (lesson.page == nullptr) {
    // Most leave out their first letter, which may be a capital.
    static const Pieces operations(
        "oftmax|ReLU|igmoid|pooling|Pooling|onvolution|ayerNorm|RMSNorm|tchNorm|ayer norm|"
        "ayer Norm|tch norm|tch Norm|ackprop|rceptron|dient descent|eural net|神经网络");
    lesson.is_of_networks = operations.are_in(page.document.visible);
  }
  lesson.page = &page;
  forget_what_code_assigns({std::exchange(lesson.read_to, passage.span.end), passage.span.begin},
                           lesson);
  if (lesson.marks.run_before) lesson.marks.run_before(passage.span.begin);
  if (passage.kind == Passage::cell) {
    const LessonTable* table = text::last_before(page.document.tables, passage.span.begin + 1);
    const Passage* before = text::last_before(page.document.passages, passage.span.begin);
    if (table != nullptr && (before == nullptr || before->span.begin < table->span.begin))
      follow_table(*table, lesson);
    // Its headings have been read with each row.
    if (table != nullptr && table->rows.size() > 1 && !table->rows[0].empty() &&
        passage.span.end <= table->rows[0].back().end)
      return;
  }
  // `--fix` could not keep such columns apart.
  if (passage.kind == Passage::plain_fence && !lesson.is_vouched(passage.span)) {
    const auto parts = parts_side_by_side(passage.span, page.document.visible);
    for (const std::vector<Span>& lines : parts)
      read_tokens(page.tokens_of(lines[0], passage.kind, std::span(lines).subspan(1)), passage,
                  lesson);
    if (!parts.empty()) return;
  }
  if (tokens != nullptr) return read_tokens(*tokens, passage, lesson);
  if (lesson.is_vouched(passage.span) || may_tell(passage, lesson))
    read_tokens(page.tokens_of(passage.span, passage.kind), passage, lesson);
}

void Follower::finish(const Page& page) {
  lesson_->page = &page;
  if (lesson_->marks.run_before) lesson_->marks.run_before(SIZE_MAX);
  lesson_->page = nullptr;
}

Followed Follower::report_among(std::vector<report::Diagnostic>& diagnostics) {
  Lesson& lesson = *lesson_;
  std::vector<Span> identities;
  std::vector<Span> spoken_of;
  for (const report::Diagnostic& found : diagnostics) {
    spoken_of.push_back(found.span);
    if (found.code == report::Code::identity) identities.push_back(found.span);
  }
  identities = text::merged(std::move(identities));
  std::erase_if(lesson.diagnostics, [&](const report::Diagnostic& found) {
    return text::touches(identities, found.span);
  });

  std::vector<Span> judged;
  judged.reserve(lesson.diagnostics.size());
  for (const report::Diagnostic& found : lesson.diagnostics) judged.push_back(found.span);
  judged = text::merged(std::move(judged));
  const std::vector<Span> superseded = text::merged(std::move(lesson.superseded));
  const std::vector<Span> own_es = text::merged(std::move(lesson.own_es));
  std::erase_if(diagnostics, [&](const report::Diagnostic& found) {
    return text::touches(found.verdict ? superseded : judged, found.span) ||
           (found.verdict && text::touches(own_es, found.focus.value_or(found.span)));
  });
  std::ranges::move(lesson.diagnostics, std::back_inserter(diagnostics));
  spoken_of = text::merged(std::move(spoken_of));
  for (report::Diagnostic& found : lesson.passed_over) {
    if (!text::touches(spoken_of, found.span)) diagnostics.push_back(std::move(found));
  }
  lesson.followed.reached = text::merged(std::move(lesson.followed.reached));
  std::ranges::sort(lesson.followed.corrections, {},
                    [](const report::Edit& edit) { return edit.span.begin; });
  return std::move(lesson.followed);
}

void Follower::give(std::string_view written, const Value& value, Span span, bool is_corrected) {
  const std::string key = key_at(Name::from(written).spelling());
  const Meaning* known = lesson_->workings.find(key);
  // In `z = wx = 6<!-- let z -->` the page has said more than the mark.
  if (known != nullptr && known->fact != nullptr && text::contains(known->fact->span, span)) return;
  const Worth worth{flattened(value), flattened(value), is_corrected};
  lesson_->workings.assign(key,
                           lesson_->workings.keep({.name = key, .worth = worth, .span = span}));
}

std::optional<Value> Follower::value_of(std::string_view written) {
  const MarkedValue no_marks;
  Fact* fact = Reader(lesson_->workings, no_marks).fact_of(key_at(Name::from(written).spelling()));
  if (fact == nullptr) return std::nullopt;
  lesson_->rest_on({fact}, {}, false);
  return fact->worth.exact;
}

std::vector<Value> Follower::values_of_formula(Span span) {
  const Page& page = *lesson_->page;
  const std::string_view script = page.document.script;
  const SharedTokens tokens = respelt(
      syntax::tokenise(script, span, {syntax::Dialect::maths, false, &page.macros}), script);
  Reader reader = lesson_->reader();
  std::optional<Side> side = reader.read({.tokens = tokens}, tokens->all());
  if (!side) throw SourceError("this formula has no value: " + reader.obstacle(), span);
  lesson_->rest_on(side->sources(), {}, false);
  if (side->worth.is_mended && lesson_->marks.corrected) return {side->worth.exact};
  return {side->worth.exact, side->worth.printed};
}

}  // namespace hinge::prose::following
