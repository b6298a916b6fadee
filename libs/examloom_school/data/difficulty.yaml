# Estimates, not measurements. A table "by level" gives the value from each level (US grade) on.
# score = min(10, (cognitive 0-4 + linguistic 0-2 + content 0-2 + steps 0-2) × school factor)
school_factor: {primary: 1.0, basic: 1.2, middle: 1.1, academic: 1.0}
easy_up_to: 3
hard_from: 7

cognitive:
  bloom: {Remember: 0.5, Understand: 0.8, Apply: 1.0, Analyze: 3.5, Evaluate: 4, Create: 4}
  types: {word_problem: 0.75, error_analysis: 1.0, justify: 1.0, essay: 1.5, multiple_select: 0.75, short_answer: 0.25}
  # By level: the steps that are routine. Each further one needs a plan.
  routine_steps: {0: 2, 9: 3}
  planning: 0.5
  most_planning: 1.5

linguistic:
  # By level: the words that score 1, and the usual length of a sentence.
  words: {0: 20, 3: 28, 5: 35, 7: 40, 9: 48, 11: 55}
  sentence: {0: 8, 3: 11, 5: 14, 7: 16, 9: 18, 11: 20}
  long_word: 1

content:
  base: 0.3
  # Each kind of number or notation, with the level at which it is usually new.
  ideas: {negatives: 6, fractions: 5, decimals: 5, brackets: 6, powers: 7, percent: 6, functions: 10, both_sides: 7}
  new_idea: 0.35
  familiar_idea: 0.15
  new_for_years: 2
  # By level: the printed operations that are routine.
  routine_operations: {0: 1, 5: 2, 7: 3, 9: 5}
  operation: 0.15
  figure: 0.2
  entry: 0.15
  # Bloom levels from Analyze on connect several ideas; so does writing them down in sentences.
  connection: 0.9
  sentences: 0.3

# By level: what each step after the first counts.
step: {0: 1.0, 3: 0.75, 5: 0.6, 7: 0.5, 9: 0.45}
# In these types the parts build on one another, so the other parts' steps count with this weight.
linked_types: [word_problem, error_analysis, justify]
linked_weight: 0.5

# The share of the points that an average pupil earns, by score; straight lines between.
success: {0: 0.95, 3: 0.80, 7: 0.60, 10: 0.30}
# How many points of score harder a question is for other pupils.
pupil_shift: {below_average: 2.0, average: 0, advanced: -2.5}

# Percent of the points.
shares:
  easy: {easy: 60, medium: 30, hard: 10}
  medium: {easy: 30, medium: 50, hard: 20}
  mixed: {easy: 30, medium: 50, hard: 20}
  hard: {easy: 20, medium: 40, hard: 40}
tolerance: 10
# With fewer questions the tolerance widens in proportion.
full_test: 6
demand_shares: {reproduction: 30, connection: 50, reflection: 20}
demand_tolerance: 20
least_types: 4
most_per_form: 2
