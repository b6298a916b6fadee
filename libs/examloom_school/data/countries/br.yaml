name: Brazil
code: br
aliases: [Brasil, Brasilien, BRA]
language: pt
locales: {de: de-DE, en: en-US, pt: pt-BR}
region_word: state
default_region: Nacional

school_types:
  Ensino Fundamental I: {code: ef1, band: primary, grades: [1, 5], implied_by: [1, 5], aliases: [Fundamental I, Fundamental 1, Ensino Fundamental 1, EF I, Anos Iniciais, Ensino Fundamental Anos Iniciais, Ensino Fundamental, Fundamental, EF, Elementary School, Primary School]}
  Ensino Fundamental II: {code: ef2, band: middle, grades: [6, 9], implied_by: [6, 9], aliases: [Fundamental II, Fundamental 2, Ensino Fundamental 2, EF II, Anos Finais, Ensino Fundamental Anos Finais, Ensino Fundamental, Fundamental, EF, Middle School]}
  Ensino Médio: {code: em, band: academic, grades: [10, 12], implied_by: [10, 12], counts_from: 9, aliases: [Médio, High School]}

grade_systems:
  Brazil:
    series:
      - {label: "{n}º ano", numbers: [1, 9], words: [ano, ef, ensino, fundamental, fund, i, ii, anos, iniciais, finais]}
      - {label: "{n}ª série EM", numbers: [1, 3], offset: 9, words: [serie, ano, em, ensino, medio, colegial]}
      - {label: "{n}º ano", numbers: [1, 9], words: [serie, ef, ensino, fundamental, i, ii]}
    named:
      -1: [Pré-escola I, Pré I, Pré 1]
      0: [Pré-escola, Pré-escola II, Pré II, Pré 2, Pré, Educação Infantil]
      12: [Terceirão]
    stages: {Educação Infantil: [-1, 0], Fundamental I: [1, 5], Fundamental II: [6, 9], Ensino Médio: [10, 12]}

grading:
  - {grades: [1, 12], preset: brazil}

regions:
  Nacional: {code: nac, aliases: [National, BNCC, Federal]}
  Acre: {code: ac}
  Alagoas: {code: al}
  Amapá: {code: ap}
  Amazonas: {code: am}
  Bahia: {code: ba}
  Ceará: {code: ce}
  Distrito Federal: {code: df}
  Espírito Santo: {code: es}
  Goiás: {code: go}
  Maranhão: {code: ma}
  Mato Grosso: {code: mt}
  Mato Grosso do Sul: {code: ms}
  Minas Gerais: {code: mg}
  Pará: {code: pa}
  Paraíba: {code: pb}
  Paraná: {code: pr}
  Pernambuco: {code: pe}
  Piauí: {code: pi}
  Rio de Janeiro: {code: rj}
  Rio Grande do Norte: {code: rn}
  Rio Grande do Sul: {code: rs}
  Rondônia: {code: ro}
  Roraima: {code: rr}
  Santa Catarina: {code: sc}
  São Paulo: {code: sp}
  Sergipe: {code: se}
  Tocantins: {code: to}
