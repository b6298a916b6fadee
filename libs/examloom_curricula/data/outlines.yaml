# The first outline that fits a class serves it. README.md describes the files.
format_version: 1

official:
  - file: bayern-gymnasium-math
    subjects: [math]
    countries: [de]
    regions: [Bayern]
    schools: [Gymnasium]
    source: {de: LehrplanPLUS Bayern}
    url: https://www.lehrplanplus.bayern.de/fachlehrplan/gymnasium/{grade}/mathematik
    version: "2020"
    credit: Model-written summaries. Sections and hours from LehrplanPLUS (ISB München).
  - file: bayern-grundschule-math
    subjects: [math]
    countries: [de]
    regions: [Bayern]
    schools: [Grundschule]
    source: {de: LehrplanPLUS Bayern}
    url: https://www.lehrplanplus.bayern.de/fachlehrplan/grundschule/{grade}/mathematik
    version: "2020"
    credit: Model-written summaries. Sections from LehrplanPLUS (ISB München).
  - file: england-math
    subjects: [math]
    countries: [uk]
    regions: [England]
    source: {en: National curriculum in England}
    url: https://www.gov.uk/government/publications/national-curriculum-in-england-mathematics-programmes-of-study
    version: "2026"
    credit: &england >-
      Model-written summaries. Structure from the Department for Education, Crown copyright,
      Open Government Licence v3.0.

general:
  - {file: general-math-germany, subjects: [math], countries: [de], source: {de: Allgemeiner Stoffplan}}
  - {file: england-math, subjects: [math], countries: [uk], source: &uk {en: General outline}, credit: *england}
  - {file: general-math-uk, subjects: [math], countries: [uk], source: *uk}
  - {file: customary-math-usa, subjects: [math], countries: [us], source: *uk, customary: true}
  - {file: customary-math-brazil, subjects: [math], countries: [br], source: {pt: Programa geral}, customary: true}
  - file: general-science
    subjects: [physics, chemistry, biology, science, sachunterricht]
    countries: [de, uk, us, br]
    source: &everywhere {de: Allgemeiner Stoffplan, en: General outline, pt: Programa geral}
  - {file: general-english, subjects: [english], countries: [de, br], source: *everywhere}
  - {file: general-german, subjects: [german], countries: [de], source: {de: Allgemeiner Stoffplan}}

# By country, the catalogue's systems. The first that has the subject serves.
systems: {us: [ccss, ngss], br: [bncc]}

# The Common Core names no year for its high-school standards. These come with the third course
# (Algebra II), which few pupils take in grade 9.
from_grade_10:
  [complex_numbers, matrices, vectors, logarithms, trigonometric_functions, unit_circle, algebraic_fractions,
   rational_functions, polynomial_functions, rational_equations, probability_distributions, circle_equations]

# Science standards touch on these only in passing, and a test on them would not assess the standard. By country,
# with the grades in which the general outline serves a topic that names nothing else.
in_passing:
  us:
    {mechanics: [6, 8], motion: [6, 12], speed: [6, 12], acceleration: [8, 12], motion_graphs: [6, 12], forces: [6, 8],
     newtons_laws: [6, 8], weight_gravity: [6, 12], density: [6, 8], energy_forms: [6, 8], mechanical_energy: [6, 8],
     energy: [6, 8], electricity: [4, 12], circuits: [4, 4], chemical_formulas: [9, 12], cells: [9, 12], cell_structure: [9, 12]}
  br:
    {mechanics: [10, 12], motion: [10, 12], speed: [10, 12], acceleration: [10, 12], motion_graphs: [10, 12],
     forces: [10, 12], newtons_laws: [10, 12], energy_forms: [8, 8], mechanical_energy: [9, 9], cells: [10, 12],
     cell_structure: [10, 12]}

# What a listing shows where it is not told a region or a subject; subjects with their usual grades.
listed_regions:
  de: [Bayern, Nordrhein-Westfalen]
  us: [Common Core]
  uk: [England, Scotland, Wales, Northern Ireland]
  br: [Nacional]
listed_subjects:
  de: {math: [1, 13], physics: [6, 11], chemistry: [7, 11], biology: [5, 11], english: [5, 11], german: [2, 10]}
  us: {math: [0, 12], science: [0, 8], physics: [9, 12], chemistry: [9, 12], biology: [9, 12], english: [0, 12]}
  uk: {math: [1, 14], science: [1, 9], physics: [10, 11], chemistry: [10, 11], biology: [10, 11]}
  br: {math: [1, 12], science: [1, 9], physics: [10, 12], chemistry: [10, 12], biology: [10, 12], english: [6, 12]}
