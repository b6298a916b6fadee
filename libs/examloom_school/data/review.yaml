# Starting values for the validator's rules. A table "by level" gives the value from each level (US grade) on.
gates:
  factual_accuracy: 100
  age_appropriateness: 95
  clarity: 90
  bias_check: 100
  curriculum_alignment: 100
  format_check: 100
  answer_key: 100

# By level: the words in a sentence beyond which it is too long.
longest_sentence: {0: 18, 3: 24, 5: 30, 7: 35, 9: 40, 11: 50}
# Readability formulas say little about shorter texts, and technical words inflate them by some years.
readable_from_words: 50
reading_years_ahead: 5

# The right option stands out if it is this many times as long as the longest wrong one, and by these letters.
longest_option_ratio: 1.5
longest_option_letters: 12
# A pattern in the right options' positions is reported if chance would give it less often than this.
pattern_chance: 0.005
one_sided_names: 7

# Subjects in which war, drugs or prejudice are a matter of study.
studies_sensitive_matters: [history, socialstudies, civics, geography, economics, religion, ethics, philosophy, sociology, psychology, health, biology, chemistry, science]
# Subjects whose options are samples of language, or claims in which "always" and "never" are exact.
exact_wording: [math, english, german, portuguese, french, spanish, italian, russian, latin]
