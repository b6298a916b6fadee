name: USA
code: us
aliases: [United States, United States of America, America, Vereinigte Staaten, Amerika, Estados Unidos, EUA, the USA, the United States]
language: en
locales: {de: de-DE, en: en-US, pt: pt-BR}
region_word: state
default_region: Common Core

school_types:
  Elementary School: {code: es, band: primary, grades: [0, 6], implied_by: [0, 5], aliases: [Elementary, Primary, Primary School, Grade School]}
  Middle School: {code: ms, band: middle, grades: [5, 8], implied_by: [6, 8], aliases: [Middle, Junior High, Junior High School]}
  High School: {code: hs, band: academic, grades: [9, 12], implied_by: [9, 12], aliases: [High, Senior High, Senior High School]}

grade_systems:
  USA:
    series:
      - {label: "Grade {n}", numbers: [1, 12], words: [grade, gr, g, grader, graders, level]}
    named:
      -1: [Pre-K, PK, Pre-Kindergarten, Preschool]
      0: [Kindergarten, K, KG, Grade K, Kinder]
      9: [Freshman, Freshman year]
      10: [Sophomore, Sophomore year]
      11: [Junior, Junior year]
      12: [Senior, Senior year]
    stages: {Preschool: [-1, -1], Elementary: [0, 5], Middle School: [6, 8], High School: [9, 12]}

grading:
  - {grades: [0, 12], preset: usa}

# Adoption comes from an unreviewed list of October 2026. "based" covers unchanged and rewritten
# Common Core alike, so it does not mean that the state uses its codes.
regions:
  Common Core: {code: cc, common_core: "yes", ngss: true, aliases: [CCSS, NGSS, National, Common Core State Standards]}
  Alabama: {code: al, common_core: based, ngss: false}
  Alaska: {code: ak, common_core: own, ngss: false}
  Arizona: {code: az, common_core: based, ngss: false}
  Arkansas: {code: ar, common_core: disputed, ngss: true}
  California: {code: ca, common_core: based, ngss: true, aliases: [Kalifornien, Calif]}
  Colorado: {code: co, common_core: based, ngss: false}
  Connecticut: {code: ct, common_core: based, ngss: true}
  Delaware: {code: de, common_core: based, ngss: true}
  District of Columbia: {code: dc, common_core: based, ngss: true, aliases: [Washington DC]}
  Florida: {code: fl, common_core: own, ngss: false}
  Georgia: {code: ga, common_core: based, ngss: false}
  Hawaii: {code: hi, common_core: based, ngss: true}
  Idaho: {code: id, common_core: based, ngss: false}
  Illinois: {code: il, common_core: based, ngss: true}
  Indiana: {code: in, common_core: own, ngss: false}
  Iowa: {code: ia, common_core: based, ngss: true}
  Kansas: {code: ks, common_core: based, ngss: true}
  Kentucky: {code: ky, common_core: based, ngss: true}
  Louisiana: {code: la, common_core: based, ngss: false}
  Maine: {code: me, common_core: based, ngss: true}
  Maryland: {code: md, common_core: based, ngss: true}
  Massachusetts: {code: ma, common_core: based, ngss: false}
  Michigan: {code: mi, common_core: based, ngss: true}
  Minnesota: {code: mn, common_core: own, ngss: false}
  Mississippi: {code: ms, common_core: based, ngss: false}
  Missouri: {code: mo, common_core: based, ngss: false}
  Montana: {code: mt, common_core: based, ngss: false}
  Nebraska: {code: ne, common_core: own, ngss: false}
  Nevada: {code: nv, common_core: based, ngss: true}
  New Hampshire: {code: nh, common_core: based, ngss: true}
  New Jersey: {code: nj, common_core: based, ngss: true}
  New Mexico: {code: nm, common_core: based, ngss: true}
  New York: {code: ny, common_core: based, ngss: false, aliases: [New York State, Nova York]}
  North Carolina: {code: nc, common_core: based, ngss: false}
  North Dakota: {code: nd, common_core: based, ngss: false}
  Ohio: {code: oh, common_core: based, ngss: false}
  Oklahoma: {code: ok, common_core: own, ngss: false}
  Oregon: {code: or, common_core: based, ngss: true}
  Pennsylvania: {code: pa, common_core: based, ngss: false}
  Rhode Island: {code: ri, common_core: based, ngss: true}
  South Carolina: {code: sc, common_core: own, ngss: false}
  South Dakota: {code: sd, common_core: based, ngss: false}
  Tennessee: {code: tn, common_core: based, ngss: false}
  Texas: {code: tx, common_core: own, ngss: false}
  Utah: {code: ut, common_core: based, ngss: false}
  Vermont: {code: vt, common_core: based, ngss: true}
  Virginia: {code: va, common_core: own, ngss: false}
  Washington: {code: wa, common_core: based, ngss: true, aliases: [Washington State]}
  West Virginia: {code: wv, common_core: based, ngss: false}
  Wisconsin: {code: wi, common_core: based, ngss: false}
  Wyoming: {code: wy, common_core: based, ngss: false}
