// Runs the small lessons in tests/prose/lessons. A file holds many, each followed by what hinge
// must say of it, one diagnostic to a line and in order:
//
//     // why this lesson is here
//     So 3 × 4 = 13.
//     => wrong arithmetic: the true value is 12, not 13
//
// The verdict is `holds`, `note`, `doubtful`, `wrong`, `declined` or `nothing`. A message that is
// given must be part of the real one. The lessons of `NAME.tex.cases` are LaTeX, and so on. Those
// of `evidence.cases` are also put at the end of a long page, which must change nothing.

#include <fmt/format.h>

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <fstream>

#include "hinge/check/check.hpp"

using namespace hinge;
using namespace hinge::report;

namespace {

struct Lesson {
  std::string text;
  std::vector<std::string> expected;
};

std::vector<Lesson> lessons_in(const std::filesystem::path& path) {
  std::vector<Lesson> lessons(1);
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("=> ")) {
      lessons.back().expected.push_back(line.substr(3));
    } else if (!lessons.back().expected.empty()) {
      lessons.emplace_back();
    } else if (!line.starts_with("// ")) {
      lessons.back().text += line + "\n";
    }
  }
  return lessons;
}

std::string heading_of(const Diagnostic& found) {
  const std::string_view code = rule_of(found.code).name;
  if (!found.verdict) return std::string(code);
  const char* verdict = found.verdict == Verdict::wrong      ? "wrong"
                        : found.verdict == Verdict::doubtful ? "doubtful"
                        : found.verdict != Verdict::holds    ? "undecided"
                        : found.basis >= Basis::truncated    ? "note"
                                                             : "holds";
  return fmt::format("{} {}", verdict, code);
}

bool matches(const std::string& expected, const Diagnostic& found) {
  const std::size_t colon = expected.find(": ");
  return expected.substr(0, colon) == heading_of(found) &&
         (colon == std::string::npos ||
          found.message.find(expected.substr(colon + 2)) != std::string::npos);
}

void check_lesson(Lesson lesson, const std::string& introduction, Format format) {
  const std::vector<Diagnostic> found = check_text(introduction + lesson.text, format).diagnostics;
  BOOST_TEST_REQUIRE(!lesson.expected.empty(), lesson.text << "expects nothing at all");
  std::erase(lesson.expected, "nothing");
  std::string said;
  for (const Diagnostic& one : found)
    said += fmt::format("=> {}: {}\n", heading_of(one), one.message);
  BOOST_TEST(std::ranges::equal(lesson.expected, found, matches), "\n" << lesson.text << said);
}

}  // namespace

BOOST_AUTO_TEST_CASE(each_small_lesson_gets_the_diagnostics_that_it_expects) {
  std::string introduction;
  while (introduction.size() < 3000) introduction += "Words lead up to it.\n\n";
  std::size_t count = 0;
  for (const auto& file : std::filesystem::directory_iterator("tests/prose/lessons")) {
    const Format format = format_of(file.path().stem()).value_or(Format::markdown);
    for (const Lesson& lesson : lessons_in(file.path())) {
      check_lesson(lesson, "", format);
      if (file.path().stem() == "evidence") check_lesson(lesson, introduction, format);
      ++count;
    }
  }
  BOOST_TEST(count > 400);
}

BOOST_AUTO_TEST_CASE(holds_is_said_only_of_the_links_that_hold) {
  const auto held_in = [](const std::string& text) {
    std::string held;
    for (const Diagnostic& found : check_text(text, Format::markdown).diagnostics) {
      if (found.verdict == Verdict::holds)
        held += text.substr(found.span.begin, found.span.end - found.span.begin);
    }
    return held;
  };
  BOOST_TEST(held_in("So $z = 2 + 3 + 4 = 5 + 4 = 9$.") == "z = 2 + 3 + 4 = 5 + 4 = 9");
  BOOST_TEST(held_in("A mistake is to write $2 + 3 + 4 = 6 + 4 = 10$.") == "6 + 4 = 10");
  BOOST_TEST(held_in("So $2 + 3 = 5 = k + 1$.") == "2 + 3 = 5");
}
