# The wording of the shared task forms. Any skill may use these keys, or override them in its own file.
true: {de: wahr, en: "True", pt: Verdadeiro}
false: {de: falsch, en: "False", pt: Falso}
calculate: {de: Berechne., en: Calculate., en-GB: Work out., pt: Calcule.}
complete:
  de: "Ergänze {parts:die Lücke|die Lücken}."
  en: "Fill in the {parts:blank|blanks}."
  en-GB: "Fill in the {parts:gap|gaps}."
  pt: "Complete {parts:a lacuna|as lacunas}."
letters:
  A: {de: Bild A, en: Picture A, pt: Figura A}
  B: {de: Bild B, en: Picture B, pt: Figura B}
  C: {de: Bild C, en: Picture C, pt: Figura C}
  D: {de: Bild D, en: Picture D, pt: Figura D}
  E: {de: Bild E, en: Picture E, pt: Figura E}
  F: {de: Bild F, en: Picture F, pt: Figura F}
see_drawing: {de: siehe Zeichnung, en: See the drawing., pt: Veja o desenho.}
so: {de: "Die Aussage ist also {holds:wahr|falsch}.", en: "So the statement is {holds:true|false}.", pt: "Logo, a afirmação é {holds:verdadeira|falsa}."}
tick_one:
  de: Kreuze die richtige Antwort an.
  en: Mark the correct answer.
  en-GB: Tick the correct answer.
  pt: Marque a alternativa correta.
tick_all:
  de: Kreuze alle richtigen Antworten an.
  en: Mark all the correct answers.
  en-GB: Tick all the correct answers.
  pt: Marque todas as alternativas corretas.
true_or_false:
  de: Wahr oder falsch? Kreuze an.
  en: "True or false? Mark your {parts:answer|answers}."
  en-GB: "True or false? Tick your {parts:answer|answers}."
  pt: Verdadeiro ou falso? Marque.
has_solution:
  de: "{prompt} hat die Lösung {claimed}."
  en: "The solution of {prompt} is {claimed}."
  pt: "A solução de {prompt} é {claimed}."
has_box:
  de: "Bei {prompt} gehört {claimed} in das Kästchen."
  en: "In {prompt}, the box stands for {claimed}."
  pt: "Em {prompt}, deve-se escrever {claimed} no quadradinho."
has_answer:
  de: "Ergebnis: {claimed}"
  en: "Answer: {claimed}"
  pt: "Resposta: {claimed}"
match:
  de: Was gehört zusammen? Ordne zu.
  en: Match each item with its answer.
  pt: Associe cada item à sua resposta.
one_left_over:
  de: Eine Antwort bleibt übrig.
  en: One answer is left over.
  pt: Uma resposta vai sobrar.
categorize:
  de: Kreuze in jeder Zeile an, was zutrifft.
  en: Mark one box in each row.
  en-GB: Tick one box in each row.
  pt: Marque uma opção em cada linha.
order:
  de: "Ordne der Größe nach. Beginne mit dem {rising:kleinsten|größten} Wert."
  en: "Order from {rising:least to greatest|greatest to least}."
  en-GB: "Put these in order. Start with the {rising:smallest|largest}."
  pt: "Coloque em ordem {rising:crescente|decrescente}."
error:
  given:
    de: "{who} hatte diese Aufgabe: {task}"
    en: "{who} was given this task: {task}"
    pt: "{who} recebeu esta tarefa: {task}"
  made:
    de: "In {who:seiner|ihrer} Rechnung steckt ein Fehler."
    en: "{who:His|Her} work contains one mistake."
    en-GB: "{who:His|Her} working contains one mistake."
    pt: "A resolução {who:dele|dela} tem um erro."
  find:
    de: In welcher Zeile steckt der Fehler? Erkläre ihn.
    en: Which line is the first wrong one? Explain the mistake.
    pt: Em qual linha está o erro? Explique o erro.
  answer: {de: "Zeile {line}: {why}", en: "Line {line}: {why}", pt: "Linha {line}: {why}"}
  mend: {de: Rechne richtig., en: Write a correct solution., pt: Escreva a resolução correta.}
claim:
  made:
    de: "{who} behauptet: „{claim}“"
    en: "{who} says, “{claim}”"
    pt: "{who} afirma: “{claim}”"
  judge:
    de: "Hat {who:er|sie} recht? Begründe deine Antwort."
    en: "Is {who:he|she} right? Explain how you know."
    pt: "{who:Ele|Ela} tem razão? Justifique sua resposta."
  right: {de: "Ja, {who} hat recht.", en: "Yes, {who} is right.", pt: "Sim, {who} tem razão."}
  wrong: {de: "Nein, {who} hat nicht recht.", en: "No, {who} is not right.", pt: "Não, {who} não tem razão."}
how_great: {de: "Wie groß ist {name} in {unit}?", en: "What is {name} in {unit}?", pt: "Qual é {name}, em {unit}?"}
amounts_to: {de: "{name} beträgt {answer}.", en: "{name} is {answer}.", pt: "{name} é de {answer}."}
then: {all: "{told} {ask}"}
mistakes:
  divided: {de: Es wird dividiert statt multipliziert., en: The values are divided instead of multiplied., pt: Divide-se em vez de multiplicar.}
  multiplied: {de: Es wird multipliziert statt dividiert., en: The values are multiplied instead of divided., pt: Multiplica-se em vez de dividir.}
  inverted: {de: Zähler und Nenner sind vertauscht., en: The division is the wrong way round., pt: A divisão está invertida.}
  slip_low:
    de: "Verrechnet: An einer Stelle ist das Ergebnis um eins zu klein."
    en: A slip in counting or carrying makes one digit too small by one.
    pt: Um erro de conta deixa um algarismo uma unidade menor.
  slip_high:
    de: "Verrechnet: An einer Stelle ist das Ergebnis um eins zu groß."
    en: A slip in counting or carrying makes one digit too large by one.
    pt: Um erro de conta deixa um algarismo uma unidade maior.
  miscount_low:
    de: "Verrechnet: An einer Stelle ist das Ergebnis um zwei zu klein."
    en: A slip in counting makes one digit too small by two.
    pt: Um erro de contagem deixa um algarismo duas unidades menor.
  miscount_high:
    de: "Verrechnet: An einer Stelle ist das Ergebnis um zwei zu groß."
    en: A slip in counting makes one digit too large by two.
    pt: Um erro de contagem deixa um algarismo duas unidades maior.
rubric:
  drawing:
    de: Zeichnung vollständig und genau (bis 1 mm und 2° Abweichung)
    en: The drawing is complete and accurate (within 1 mm and 2°)
    pt: Desenho completo e preciso (tolerância de 1 mm e 2°)
  step: {de: "Richtiger Schritt: {step}", en: "Correct step: {step}", pt: "Passo correto: {step}"}
  result: {de: "Richtiges Ergebnis: {result}", en: "Correct result: {result}", pt: "Resultado correto: {result}"}
  follow_through:
    de: "Ergebnis {result}; nach einem Fehler zählt auch ein folgerichtiges Ergebnis"
    en: "Result {result}, or one that follows correctly from an earlier slip"
    pt: "Resultado {result}, ou um resultado coerente com um erro anterior"
  conclusion:
    de: Antwortsatz, der zur Frage und zum eigenen Ergebnis passt
    en: An answer in context that fits the pupil’s own result
    en-US: An answer in context that fits the student’s own result
    pt: Resposta completa, coerente com o resultado obtido
  each_gap:
    de: "Richtig ergänzt, anteilig je Lücke: {result}"
    en: "Correct entries, with an equal share for each: {result}"
    pt: "Lacunas corretas, com pontuação proporcional: {result}"
  option: {de: "Nur {result} angekreuzt", en: "Only {result} is marked", pt: "Marcou apenas {result}"}
  ticked: {de: "{option} angekreuzt", en: "{option} is marked", pt: "Marcou {option}"}
  nothing_else:
    de: Keine falsche Antwort angekreuzt (bei mindestens einem Kreuz)
    en: No wrong answer is marked (with at least one mark made)
    pt: Não marcou alternativa errada (com ao menos uma marcação)
  judged: {de: Richtig angekreuzt, en: Judged correctly, pt: Marcação correta}
  assigned:
    de: "Anteilig für jede der {count} richtigen Zuordnungen"
    en: "An equal share for each of the {count} correct assignments"
    pt: "Pontuação proporcional para cada uma das {count} associações corretas"
  answer: {de: "Richtige Antwort: {result}", en: "Correct answer: {result}", pt: "Resposta correta: {result}"}
  in_substance:
    de: Antwort, die der Musterlösung sinngemäß entspricht
    en: An answer that agrees in substance with the model answer
    pt: Resposta equivalente à resposta esperada
  ends:
    de: Erster und letzter Eintrag richtig
    en: The first and the last item are correct
    pt: O primeiro e o último item estão corretos
  sequence: {de: Ganze Reihenfolge richtig, en: The whole order is correct, pt: Toda a ordem está correta}
  line_found: {de: "Zeile {line} genannt", en: "Names line {line}", pt: "Indica a linha {line}"}
  error_named: {de: Fehler zutreffend erklärt, en: Explains the mistake, pt: Explica o erro}
  verdict: {de: Richtige Entscheidung, en: Correct decision, pt: Decisão correta}
  approach: {de: Geeigneter Ansatz, en: A suitable approach, pt: Estratégia adequada}
  argument:
    de: Schlüssige Begründung, auch auf anderem Weg
    en: A sound reason, by any valid method
    pt: Justificativa válida, por qualquer método
equals: {all: "{prompt} = {claimed}"}
missing:
  de: "Ergänze die fehlende Zahl."
  en: "Find the missing {parts:number|numbers}."
  pt: "Descubra {parts:o número que falta|os números que faltam}."
inverse: {de: "Umkehraufgabe:", en: "Use the inverse operation:", pt: "Pela operação inversa:"}
compare: {de: "Setze <, > oder = ein.", en: "Write <, > or = in the box.", pt: "Complete com <, > ou =."}
give_reason: {de: Begründe., en: Show how you know., pt: Justifique.}
first: {all: "{first}"}
second: {all: "{second}"}
for_example: {de: "z. B. {example}", en: "For example, {example}", pt: "Por exemplo, {example}"}
read_line:
  de: Welche Zahlen sind markiert?
  en: Write the number at each marked point.
  pt: Escreva o número de cada ponto marcado.
mark_line:
  de: "Markiere und beschrifte diese Zahlen: {numbers}"
  en: "Mark and label these numbers on the line: {numbers}"
  pt: "Marque e identifique estes números na reta: {numbers}"
see_line: {de: Siehe Zeichnung., en: See the number line., pt: Veja a reta numérica.}
one_step:
  de: "Der Abstand zweier Striche ist {step}."
  en: "The distance from mark to mark is {step}."
  pt: "A distância entre dois traços é {step}."
count_to: {de: "Zähle die Schritte bis {number}.", en: "Count the steps to {number}.", pt: "Conte os passos até {number}."}
marked: {de: "{number} richtig markiert", en: "{number} is marked correctly", pt: "{number} marcado corretamente"}
simplified:
  de: Berechne und kürze so weit wie möglich.
  en: Calculate. Write the result in simplest form.
  en-GB: "Work out. Give your {parts:answer in its|answers in their} simplest form."
  pt: Calcule e simplifique o resultado.
