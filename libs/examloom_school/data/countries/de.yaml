name: Germany
code: de
aliases: [Deutschland, Alemanha, DEU, GER, BRD, Bundesrepublik Deutschland, Federal Republic of Germany]
language: de
locales: {de: de-DE, en: en-GB, pt: pt-BR}
region_word: Bundesland

school_types:
  Grundschule: {code: gs, band: primary, grades: [1, 4], implied_by: [1, 4], aliases: [Primarschule, Primarstufe, Primary, Primary School, Elementary, Elementary School]}
  Hauptschule: {code: hs, band: basic, grades: [5, 10]}
  Mittelschule: {code: ms, band: basic, grades: [5, 10], aliases: [Hauptschule]}
  Werkrealschule: {code: wrs, band: basic, grades: [5, 10]}
  Realschule: {code: rs, band: middle, grades: [5, 10], aliases: [Real]}
  Realschule plus: {code: rsp, band: middle, grades: [5, 10], aliases: [Realschule]}
  Wirtschaftsschule: {code: ws, band: middle, grades: [5, 11]}
  Mittelstufenschule: {code: mss, band: middle, grades: [5, 10]}
  Oberschule: {code: os, band: middle, grades: [5, 10]}
  Regelschule: {code: rgs, band: middle, grades: [5, 10]}
  Regionale Schule: {code: regs, band: middle, grades: [5, 10], aliases: [Regionalschule]}
  Sekundarschule: {code: sek, band: middle, grades: [5, 10]}
  Integrierte Sekundarschule: {code: iss, band: middle, grades: [7, 13], aliases: [Sekundarschule]}
  Stadtteilschule: {code: sts, band: middle, grades: [5, 13]}
  Gemeinschaftsschule: {code: gms, band: middle, grades: [5, 13]}
  Gesamtschule: {code: ges, band: middle, grades: [5, 13], aliases: [IGS, KGS, Integrierte Gesamtschule, Kooperative Gesamtschule, Comprehensive]}
  Gymnasium: {code: gym, band: academic, grades: [5, 13], aliases: [Gymn, Gymi, Gymnasien, Gymnasiale Oberstufe, Grammar School]}
  Berufliches Gymnasium: {code: bgym, band: academic, grades: [11, 13], aliases: [Fachgymnasium, Wirtschaftsgymnasium]}
  Fachoberschule: {code: fos, band: academic, grades: [11, 13]}

regions:
  Baden-Württemberg:
    code: bw
    aliases: [BaWü, Bade-Vurtemberga]
    school_types: {Grundschule: , Hauptschule: , Werkrealschule: , Realschule: , Gemeinschaftsschule: , Gymnasium: , Berufliches Gymnasium: }
  Bayern:
    code: by
    aliases: [Bavaria, Baviera, Freistaat Bayern]
    school_types: {Grundschule: , Mittelschule: , Realschule: , Wirtschaftsschule: , Gymnasium: , Fachoberschule: }
    grading: [{grades: [3, 11], preset: bayern}]
    exam_title: Schulaufgabe
  Berlin:
    code: be
    aliases: [Berlim]
    school_types: {Grundschule: [1, 6], Integrierte Sekundarschule: , Gemeinschaftsschule: [1, 13], Gymnasium: [5, 12], Berufliches Gymnasium: }
  Brandenburg:
    code: bb
    school_types: {Grundschule: [1, 6], Oberschule: [7, 10], Gesamtschule: [7, 13], Gymnasium: [5, 12], Berufliches Gymnasium: }
  Bremen:
    code: hb
    school_types: {Grundschule: , Oberschule: [5, 13], Gymnasium: [5, 12], Berufliches Gymnasium: }
  Hamburg:
    code: hh
    aliases: [Hamburgo]
    school_types: {Grundschule: , Stadtteilschule: , Gymnasium: [5, 12], Berufliches Gymnasium: }
  Hessen:
    code: he
    aliases: [Hesse, Hessia]
    school_types: {Grundschule: , Hauptschule: , Realschule: , Mittelstufenschule: , Gesamtschule: , Gymnasium: , Berufliches Gymnasium: }
  Mecklenburg-Vorpommern:
    code: mv
    aliases: [Mecklenburg-Western Pomerania, Mecklenburg, Meck-Pomm]
    school_types: {Grundschule: , Regionale Schule: , Gesamtschule: [5, 12], Gymnasium: [5, 12], Berufliches Gymnasium: }
  Niedersachsen:
    code: ni
    aliases: [Lower Saxony, NDS, Baixa Saxônia]
    school_types: {Grundschule: , Hauptschule: , Realschule: , Oberschule: , Gesamtschule: , Gymnasium: , Berufliches Gymnasium: }
  Nordrhein-Westfalen:
    code: nw
    aliases: [NRW, North Rhine-Westphalia]
    school_types: {Grundschule: , Hauptschule: , Realschule: , Sekundarschule: , Gesamtschule: , Gymnasium: , Berufliches Gymnasium: }
    grading: [{grades: [11, 11], preset: germany}]
  Rheinland-Pfalz:
    code: rp
    aliases: [RLP, Rhineland-Palatinate]
    school_types: {Grundschule: , Realschule plus: , Gesamtschule: , Gymnasium: , Berufliches Gymnasium: }
  Saarland:
    code: sl
    school_types: {Grundschule: , Gemeinschaftsschule: , Gymnasium: , Berufliches Gymnasium: }
  Sachsen:
    code: sn
    aliases: [Saxony, Saxônia, Freistaat Sachsen]
    school_types: {Grundschule: , Oberschule: , Gemeinschaftsschule: [1, 12], Gymnasium: [5, 12], Berufliches Gymnasium: }
  Sachsen-Anhalt:
    code: st
    aliases: [Saxony-Anhalt, LSA]
    school_types: {Grundschule: , Sekundarschule: , Gemeinschaftsschule: , Gesamtschule: , Gymnasium: [5, 12], Berufliches Gymnasium: }
  Schleswig-Holstein:
    code: sh
    school_types: {Grundschule: , Gemeinschaftsschule: , Gymnasium: , Berufliches Gymnasium: }
  Thüringen:
    code: th
    aliases: [Thuringia, Turíngia, Freistaat Thüringen]
    school_types: {Grundschule: , Regelschule: , Gemeinschaftsschule: [1, 12], Gesamtschule: , Gymnasium: [5, 12], Berufliches Gymnasium: }

grade_systems:
  Germany:
    series:
      - {label: "Klasse {n}", numbers: [1, 13], words: [klasse, kl, klassenstufe, jahrgang, jahrgangsstufe, jgst, jg, stufe, schuljahr]}
    named:
      -1: [Kita]
      0: [Vorschule, Vorklasse]
      11: [Q11]
      12: [Q12]
      13: [Q13]
    stages: {Elementarbereich: [-1, 0], Primarstufe: [1, 4], Sekundarstufe I: [5, 10], Sekundarstufe II: [11, 13]}

grading:
  - {grades: [1, 2], preset: none}
  - {grades: [3, 10], preset: germany}
  - {grades: [11, 13], preset: oberstufe}

exam_titles: {Grundschule: Lernzielkontrolle, Mittelschule: Probearbeit}
