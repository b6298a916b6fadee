name: UK
code: uk
aliases: [United Kingdom, Great Britain, Britain, GB, GBR, Großbritannien, Vereinigtes Königreich, Reino Unido, the UK]
language: en
locales: {de: de-DE, en: en-GB, pt: pt-BR}
region_word: nation
default_region: England

school_types:
  Primary School: {code: pri, band: primary, grades: [1, 6], implied_by: [1, 6], aliases: [Primary, Junior School, Infant School, Elementary School, KS1, KS2, Key Stage 1, Key Stage 2]}
  Secondary School: {code: sec, band: middle, grades: [7, 13], implied_by: [7, 13], aliases: [Secondary, Comprehensive, Comprehensive School, High School, Academy, Post-primary, KS3, KS4, Key Stage 3, Key Stage 4]}
  Grammar School: {code: gram, band: academic, grades: [7, 13], aliases: [Grammar]}
  Sixth Form: {code: sixth, band: academic, grades: [12, 13], aliases: [Sixth Form College, 6th Form, KS5, Key Stage 5]}

regions:
  England: {code: eng, aliases: [Inglaterra, GB-ENG]}
  Scotland:
    code: sct
    aliases: [Schottland, Escócia, SCO, GB-SCT]
    grade_system: Scotland
    school_types: {Primary School: [1, 7], Secondary School: [8, 13]}
  Wales:
    code: wls
    aliases: [Cymru, País de Gales, WAL, GB-WLS]
    grade_system: Wales
    school_types: {Primary School: , Secondary School: , Sixth Form: }
  Northern Ireland:
    code: nir
    aliases: [NI, Nordirland, Irlanda do Norte, N. Ireland, GB-NIR]
    grade_system: Northern Ireland
    school_types: {Primary School: [1, 7], Secondary School: [8, 14], Grammar School: [8, 14], Sixth Form: [13, 14]}

grade_systems:
  England:
    level_offset: -1
    series:
      - {label: "Year {n}", numbers: [1, 13], words: [year, yr, y]}
    named:
      0: [Reception, EYFS]
      12: [Lower Sixth]
      13: [Upper Sixth]
    stages: {Early Years: [0, 0], Key Stage 1: [1, 2], Key Stage 2: [3, 6], Key Stage 3: [7, 9], Key Stage 4: [10, 11], Key Stage 5: [12, 13]}
  Scotland:
    level_offset: -1
    series:
      - {label: "P{n}", numbers: [1, 7], words: [p, primary]}
      - {label: "S{n}", numbers: [1, 6], offset: 7, words: [s, secondary]}
    named:
      0: [Nursery]
    stages: {Early Level: [0, 1], First Level: [2, 4], Second Level: [5, 7], Third and Fourth Level: [8, 10], Senior Phase: [11, 13]}
  Wales:
    level_offset: -1
    series:
      - {label: "Year {n}", numbers: [1, 13], words: [year, yr, y, blwyddyn]}
    named:
      0: [Reception, Derbyn]
    stages: {Primary: [0, 6], Secondary: [7, 11], Sixth Form: [12, 13]}
  Northern Ireland:
    level_offset: -2
    series:
      - {label: "Year {n}", numbers: [1, 14], words: [year, yr, y]}
      - {label: "P{n}", numbers: [1, 7], words: [p, primary]}
    stages: {Foundation Stage: [1, 2], Key Stage 1: [3, 4], Key Stage 2: [5, 7], Key Stage 3: [8, 10], Key Stage 4: [11, 12], Sixth Form: [13, 14]}

grading:
  - {grades: [1, 14], preset: percent}
