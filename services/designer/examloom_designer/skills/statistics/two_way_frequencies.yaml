title:
  de: Vierfeldertafeln und Mengendiagramme
  en: Two-way tables and Venn diagrams
  pt: Tabelas de dupla entrada e diagramas de Venn
subject: math
concepts: [two_way_tables]
grades: [6, 12]
codes: [8.SP.A.4, HSS-ID.B.5, HSS-CP.A.1, HSS-CP.A.4, HSS-CP.B.7, BY-GYM-M9-3-1, BY-GYM-M9-3-2, ENG-KS3-P-3]
---
fill_in:
  de: Die Tabelle zeigt das Ergebnis einer Umfrage. Ergänze die fehlenden Zahlen.
  en: The table shows the results of a survey. Fill in the missing numbers.
  pt: A tabela mostra o resultado de uma pesquisa. Complete-a.
see_table: {de: siehe Tabelle, en: See the table., pt: Veja a tabela.}
joint:
  de: "Welcher Anteil aller Befragten {a} und {not_b}?"
  en: "What fraction of the whole group {a} and {not_b}?"
  pt: "Que fração do grupo todo {a} e {not_b}?"
venn:
  de: "Das Mengendiagramm zeigt das Ergebnis einer Umfrage. A steht für „{a}“, B für „{b}“."
  en: "The Venn diagram shows the results of a survey. Set A is everyone who {a}. Set B is everyone who {b}."
  pt: "O diagrama mostra o resultado de uma pesquisa. Em A está quem {a}; em B, quem {b}."
in_a:
  de: "Wie viele Personen gehören zu A?"
  en: "How many people are in set A?"
  pt: "Quantas pessoas estão em A?"
either:
  de: "Eine befragte Person wird zufällig ausgewählt. Mit welcher Wahrscheinlichkeit gilt: Sie {a} oder sie {b} (oder beides)?"
  en: "One of these people is picked at random. What is the probability that this person {a} or {b} (or both)?"
  pt: "Uma dessas pessoas é sorteada. Qual é a probabilidade de ser alguém que {a} ou {b} (ou ambos)?"
overlap:
  de: "Bei einer Umfrage unter {n} Personen trifft „{a}“ auf {m} zu und „{b}“ auf {k}. Auf {rest} Personen trifft keines von beiden zu. Auf wie viele trifft beides zu?"
  en: "In a survey of {n} people, “{a}” is true of {m} and “{b}” is true of {k}. Neither is true of {rest} people. Of how many people are both true?"
  pt: "Em uma pesquisa com {n} pessoas, “{a}” vale para {m} e “{b}” vale para {k}. Para {rest} pessoas, nenhuma das afirmações vale. Para quantas valem as duas?"
both_true:
  de: "Auf {answer} Personen trifft beides zu."
  en: "Both are true of {answer} people."
  pt: "As duas valem para {answer} pessoas."
associated:
  de: "In der Gruppe ‚{a}‘ ist der Anteil mit dem Merkmal ‚{b}‘ größer als bei den übrigen."
  en: "Compared with the others, it is more likely that someone who {a} also {b}."
  pt: "Entre quem {a}, a proporção de quem {b} é maior que entre os demais."
mistakes:
  wrong_cell: {de: Das falsche Feld wird abgelesen., en: The wrong cell is read., pt: Lê-se a célula errada.}
  margin:
    de: Nur ein Merkmal wird beachtet.
    en: Only one feature is considered.
    pt: Considera-se só uma característica.
  counted_twice:
    de: "Wer beide Merkmale hat, wird doppelt gezählt."
    en: Those with both features are counted twice.
    pt: Quem tem as duas características é contado duas vezes.
