# By region code. `strategy` is the reader that the documents usually need; the content decides.
bw:
  portal: https://www.bildungsplaene-bw.de/
  strategy: scrape
  sources:
    - url: https://www.bildungsplaene-bw.de/,Lde/BP2016BW_ALLG_{school}_{subject}
      schools: {Grundschule: GS, Gymnasium: GYM, Hauptschule: SEK1, Werkrealschule: SEK1, Realschule: SEK1, Gemeinschaftsschule: SEK1}
      subjects: {math: M, german: D, history: G, geography: GEO, biology: BIO, chemistry: CH, physics: PH}
    - url: https://www.bildungsplaene-bw.de/,Lde/BP2016BW_ALLG_GYM_E1
      schools: {Gymnasium: ""}
      subjects: {english: ""}
by:
  portal: https://www.lehrplanplus.bayern.de/
  strategy: scrape
  sources:
    - url: https://www.lehrplanplus.bayern.de/fachlehrplan/gymnasium/{grade}/nt_gym
      schools: {Gymnasium: ""}
      subjects: {science: "", biology: "", physics: ""}
      grades: [5, 7]
    - url: https://www.lehrplanplus.bayern.de/fachlehrplan/gymnasium/{grade}/chemie/ch-ntg
      schools: {Gymnasium: ""}
      subjects: {chemistry: ""}
      grades: [9, 9]
    - url: https://www.lehrplanplus.bayern.de/fachlehrplan/mittelschule/{grade}/{subject}
      schools: {Mittelschule: ""}
      subjects: {science: nt, history: gpg, geography: gpg, civics: gpg}
    - url: https://www.lehrplanplus.bayern.de/fachlehrplan/{school}/{grade}/{subject}
      schools: {Grundschule: grundschule, Mittelschule: mittelschule, Realschule: realschule, Gymnasium: gymnasium}
      subjects:
        math: mathematik
        german: deutsch
        english: englisch
        french: franzoesisch
        spanish: spanisch
        latin: latein
        physics: physik
        chemistry: chemie
        biology: biologie
        history: geschichte
        geography: geographie
        economics: wirtschaft-und-recht
        computing: informatik
        ethics: ethik
        art: kunst
        music: musik
be:
  portal: https://www.berlin.de/sen/bildung/unterricht/faecher-rahmenlehrplaene/rahmenlehrplaene/
  strategy: pdf
  sources: &rahmenlehrplan
    - url: https://www.berlin.de/sen/bildung/unterricht/faecher-rahmenlehrplaene/rahmenlehrplaene/rahmenlehrplan-teil-c_mathe-1-10.pdf
      subjects: {math: ""}
      grades: [1, 10]
bb:
  portal: https://bildungsserver.berlin-brandenburg.de/unterricht/rahmenlehrplaene
  strategy: pdf
  sources: *rahmenlehrplan
hb: {portal: "https://www.lis.bremen.de/schulqualitaet/bildungsplaene-21942", strategy: pdf}
hh: {portal: "https://www.hamburg.de/politik-und-verwaltung/behoerden/bsfb/veroeffentlichungen/bildungsplaene", strategy: pdf}
he: {portal: "https://kultus.hessen.de/unterricht/kerncurricula-und-lehrplaene", strategy: pdf}
mv: {portal: "https://www.bildung-mv.de/unterricht/rahmenplaene/rahmenplaene-fuer-die-allgemein-bildenden-faecher/", strategy: pdf}
ni:
  portal: https://cuvo.nibis.de/
  strategy: pdf
  sources:
    - url: https://cuvo.nibis.de/index.php?p=download&upload=63
      schools: {Gymnasium: ""}
      subjects: {math: ""}
      grades: [5, 10]
nw:
  portal: https://lehrplannavigator.nrw.de/
  strategy: pdf
  sources:
    - url: https://lehrplannavigator.nrw.de/system/files/media/document/file/{subject}.pdf
      schools: {Gymnasium: ""}
      subjects: {math: g9_m_klp_3401_2019_06_23_0, geography: g9_ek_klp_3408_2019_06_23}
      grades: [5, 10]
rp: {portal: "https://lehrplaene.bildung-rp.de/lehrplaene/", strategy: pdf}
sl: {portal: "https://www.saarland.de/mbk/DE/portale/bildungsserver/schulen-und-bildungswege/lehrplaene", strategy: pdf}
sn: {portal: "https://www.schulportal.sachsen.de/lplandb/", strategy: pdf}
st: {portal: "https://www.bildung-lsa.de/", strategy: pdf}
sh: {portal: "https://fachportal.lernnetz.de/sh/fachanforderungen.html", strategy: pdf}
th: {portal: "https://www.schulportal-thueringen.de/lehrplaene", strategy: pdf}
