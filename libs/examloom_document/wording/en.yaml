# Labels also tell the renderer and the reader what follows them, so no two may be the same.
labels:
  school: School
  subject: Subject
  grade: Grade level
  school_type: School type
  time: Time
  total_points: Total points
  aids: Allowed
  version: Version
  name: Name
  class: Class
  date: Date
  mark: Grade
  signature: Parent or guardian signature
  instructions: Directions
  question: Question
  points: Points
  possible: Possible
  achieved: Earned
  sum: Total
  answer: Answer
  order: Order
  topic: Topic
  difficulty: Difficulty
  estimated_time: Estimated time
  grade_table: Grading scale
  percent: Percent
  pass_mark: Passing
  tips: Study tips
  line: Line
  step_maths: Work
  step_operation: Both sides
  step_text: Note
  glance: Answers at a glance
  verification: Verification
  alternatives: Also accept
  tolerance: Tolerance
  explanation: About the choices
  rubric: Scoring
  common_errors: Common errors
  success: Expected success
  objectives: Objectives
  objective: Objective
  reference: Standard
  questions: Questions
  not_assessed: Not assessed
  statistics: Statistics
  expected_score: Expected score
  expected_mark: Expected grade
  teacher_notes: Notes for the teacher
  pacing: Pacing
  preparation: Prior knowledge
  marking: Grading
  afterwards: After the test
  warning: Please note
  open_finding: Open finding
  test_id: Test ID
  created: Created
  seed: Seed
phrases:
  decimal_mark: "."
  and: and
  points_one: "{count} point"
  points_many: "{count} points"
  points_short: pt
  minutes_one: "{count} minute"
  minutes_many: "{count} minutes"
  minutes_short: "{count} min"
  percentage: "{count}%"
  page: Page {page} of {pages}
  bonus: Bonus
  easy: Easy
  medium: Medium
  hard: Hard
  no_aids: no calculator or notes
  calculator: calculator
  logo: School logo
  figure: Figure
  key: Answer Key
  all_versions: Answers for all versions
  teacher_only: For the teacher only
  needs_review: Draft – review before handing out
  read: Read each question carefully.
  show_work: Show your work.
  write_clearly: Write neatly.
  good_luck: Good luck!
  tip_attempt: Try each question without help first.
  tip_mistakes: Mark the questions you were unsure about, and do them again in a few days.
  pass_from: "{points} or more"
  proved: proved
  bank: item bank
  cross_checked: cross-checked
  unverified: unverified
  proved_means: worked out again, independently, from the printed question
  bank_means: from an item bank; its form is checked, its facts are not
  cross_checked_means: written by a language model; a second, blind solution agrees
  unverified_means: please check it yourself
  summary_wording: The objectives are summaries, not the official wording.
  estimates: Success rates and times are estimates.
  score_of: "{score} of {total} ({percent})"
  pacing_total: About {average} on average, with time to spare; slower workers need about {slow}, faster ones about {fast}.
  follow_through: An error costs credit only once. Any other correct method earns full credit.
  equivalent_answers: Answers with the same meaning earn full credit.
  discuss: Question {number} is likely to be the hardest, and is worth going over together.
en-GB:
  labels:
    grade: Year group
    total_points: Total marks
    instructions: Instructions
    points: Marks
    possible: Available
    achieved: Awarded
    signature: Parent or carer’s signature
    grade_table: Grade boundaries
    percent: Percentage
    pass_mark: Pass
    tips: Revision tips
    step_maths: Working
    explanation: About the options
    rubric: Mark scheme
    reference: Curriculum
    marking: Marking
  phrases:
    points_one: "{count} mark"
    points_many: "{count} marks"
    points_short: ""
    key: Answers
    read: Answer all the questions.
    show_work: Show your working.
    follow_through: Allow follow-through after an error. Any other correct method earns full marks.
    equivalent_answers: Answers with the same meaning earn full marks.
