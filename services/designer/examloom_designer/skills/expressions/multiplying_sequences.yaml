title:
  de: Geometrische Folgen
  en: Geometric sequences
  pt: Progressões geométricas
subject: math
concepts: [geometric_sequences]
grades: [6, 12]
codes: [HSF-BF.A.2, HSF-LE.A.2, HSA-SSE.B.4, EM13MAT508, ENG-KS3-A-16]
---
ratio:
  de: "Faktor:"
  en: "Common ratio:"
  pt: "Razão:"
listed:
  all: "{terms}, …"
next_term:
  de: Gib das nächste Glied der geometrischen Folge an.
  en: "Find the next term of {parts:the|each} geometric sequence."
  pt: Determine o próximo termo da progressão geométrica.
far_term:
  de: "Eine geometrische Folge beginnt mit {terms}. Berechne das Glied an der Stelle {n}."
  en: "A geometric sequence starts {terms}. Find term number {n}."
  pt: "Uma progressão geométrica começa com {terms}. Calcule o termo de posição {n}."
term_is:
  de: "In der geometrischen Folge, die mit {terms} beginnt, steht {claimed} an der Stelle {n}."
  en: "In the geometric sequence that starts {terms}, term number {n} is {claimed}."
  pt: "Na progressão geométrica que começa com {terms}, o termo de posição {n} é {claimed}."
rule:
  de: "Eine geometrische Folge beginnt mit {terms}. Wie lautet ein Term für das Glied an der Stelle $n$?"
  en: "A geometric sequence starts {terms}. What is an expression for its $n$th term?"
  pt: "Uma progressão geométrica começa com {terms}. Qual é a expressão do termo de posição $n$?"
from_two_terms:
  de: "In einer geometrischen Folge steht {early} an der Stelle {k} und {late} an der Stelle {m}. Bestimme mithilfe des Faktors $q$ das erste Glied."
  en: "In a geometric sequence, term number {k} is {early} and term number {m} is {late}. Use the common ratio $q$ to find the first term."
  pt: "Em uma progressão geométrica, o termo de posição {k} é {early} e o de posição {m} é {late}. Use a razão $q$ para obter o primeiro termo."
kinds:
  de: Welche Art von Folge beginnt so? Kreuze in jeder Zeile an.
  en: What kind of sequence starts like this? Choose one kind in each row.
  pt: Que tipo de sequência começa assim? Marque uma opção em cada linha.
arithmetic:
  de: arithmetisch
  en: arithmetic
  pt: PA
geometric:
  de: geometrisch
  en: geometric
  pt: PG
neither:
  de: keins von beiden
  en: neither
  pt: nenhuma das duas
because:
  arithmetic:
    de: "{prompt}: Die Differenzen sind gleich."
    en: "{prompt}: the differences are equal."
    pt: "{prompt}: as diferenças são iguais."
  geometric:
    de: "{prompt}: Die Quotienten sind gleich."
    en: "{prompt}: the ratios are equal."
    pt: "{prompt}: os quocientes são iguais."
  neither:
    de: "{prompt}: Weder Differenzen noch Quotienten sind gleich."
    en: "{prompt}: neither the differences nor the ratios are equal."
    pt: "{prompt}: nem as diferenças nem os quocientes são iguais."
chain:
  de: "Am ersten Tag sehen {first} Personen ein Video. An jedem weiteren Tag kommen {ratio}-mal so viele neue Personen dazu wie am Vortag. Wie viele {total:haben es nach {n} Tagen insgesamt gesehen|kommen an Tag {n} dazu}?"
  en: "On the first day, {first} people see a video. Each day after that, {ratio} times as many new people see it as on the day before. How many {total:have seen it in all after {n} days|new people see it on day {n}}?"
  pt: "No primeiro dia, {first} pessoas veem um vídeo. A cada dia, o número de novas pessoas é {ratio} vezes o do dia anterior. Quantas {total:terão visto o vídeo, ao todo, após {n} dias|novas pessoas o veem no dia {n}}?"
people:
  de: "Es sind {answer} Personen."
  en: "That is {answer} people."
  pt: "São {answer} pessoas."
mistakes:
  difference_added:
    de: Die letzte Differenz wird addiert.
    en: The last difference is added.
    pt: Soma-se a última diferença.
  ratio_added:
    de: Der Faktor wird addiert statt multipliziert.
    en: The ratio is added instead of multiplied.
    pt: A razão é somada em vez de multiplicada.
  first_as_ratio:
    de: Das erste Glied wird für den Faktor gehalten.
    en: The first term is taken for the ratio.
    pt: O primeiro termo é tomado como razão.
