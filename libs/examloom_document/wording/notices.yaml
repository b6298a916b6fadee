# `en` is a warning as an agent words it, and a test finds each in the source. A translation may leave a value out.
warnings:
  - en: This test follows a general outline; its alignment with the curriculum of {place} is unconfirmed. 'examloom curriculum fetch' or 'import' adds your own.
    de: Der Test folgt einer allgemeinen Themenübersicht. Ob er zum Lehrplan ({place}) passt, ist nicht bestätigt. Ihren Lehrplan fügen Sie mit „examloom curriculum fetch“ oder „import“ hinzu.
    pt: A prova segue um roteiro geral, e o alinhamento com o currículo ({place}) não foi confirmado. Acrescente o seu com “examloom curriculum fetch” ou “import”.
  - en: "The alignment is unconfirmed: no curriculum that Examloom has for this class names '{topic}'. Check yourself that the questions suit what was taught."
    de: „{topic}“ steht in keinem Lehrplan, den Examloom für diese Klasse kennt. Prüfen Sie selbst, ob die Aufgaben zu Ihrem Unterricht passen.
    pt: “{topic}” não consta de nenhum currículo que o Examloom tem para esta turma. Confira se as questões correspondem ao que foi ensinado.
  - en: "{source} does not cover '{topic}' for this class, so the test follows the built-in '{substitute}'."
    de: „{source}“ enthält „{topic}“ für diese Klasse nicht. Der Test folgt deshalb „{substitute}“.
    pt: “{source}” não traz “{topic}” para esta turma. Por isso, a prova segue “{substitute}”.
  - en: Question {number} has numbers above {largest}, as this class has too few tasks within that range.
    de: Aufgabe {number} enthält Zahlen über {largest}, weil es für diese Klasse zu wenige Aufgaben in diesem Zahlenraum gibt.
    pt: A questão {number} tem números acima de {largest}, pois há poucas tarefas nesse intervalo para esta turma.
  - en: "'{typed}' was read as '{topic}'."
    de: „{typed}“ wurde als „{topic}“ verstanden.
    pt: “{typed}” foi entendido como “{topic}”.
  - en: "'{topic}' is not in this grade's curriculum and was left out."
    de: „{topic}“ steht nicht im Lehrplan dieser Jahrgangsstufe und wurde weggelassen.
    pt: “{topic}” não consta do currículo deste ano e ficou de fora.
  - en: "{state} {has} its own standards; the Common Core (CCSS) stands in for them. {remedy}"
    de: Der Test folgt dem Common Core (CCSS), nicht den eigenen Standards von {state}. Diese lädt „examloom curriculum fetch“.
    pt: A prova segue o Common Core (CCSS), e não o currículo próprio de {state}, que “examloom curriculum fetch” obtém.
  - en: "{state} has not adopted the NGSS, which stand in for its science standards. {remedy}"
    de: Der Test folgt den NGSS, nicht den eigenen Standards von {state}. Diese lädt „examloom curriculum fetch“.
    pt: A prova segue os NGSS, e não o currículo próprio de {state}, que “examloom curriculum fetch” obtém.
  - en: The curriculum '{source}' was due for review on {date}.
    de: Der Lehrplan „{source}“ hätte am {date} überprüft werden sollen.
    pt: O currículo “{source}” deveria ter sido revisto em {date}.
  - en: The official curriculum could not be fetched. {cause}
    de: Der amtliche Lehrplan ließ sich nicht abrufen. Die Ursache steht im Bericht.
    pt: Não foi possível obter o currículo oficial. A causa está no relatório.
  - en: The stored curriculum of {date} is used, as it could not be refreshed. {cause}
    de: Der gespeicherte Lehrplan vom {date} ließ sich nicht aktualisieren und wird weiter verwendet. Die Ursache steht im Bericht.
    pt: Foi usado o currículo salvo em {date}, pois não foi possível atualizá-lo. A causa está no relatório.
  - en: The imported curriculum says that it still needs to be verified.
    de: Der importierte Lehrplan ist als ungeprüft gekennzeichnet.
    pt: O currículo importado está marcado como não verificado.
  - en: The source does not say which of its objectives are for grade {grade}.
    de: Die Quelle des Lehrplans gibt nicht an, welche Lernziele zu dieser Jahrgangsstufe gehören.
    pt: A fonte do currículo não diz quais habilidades são deste ano.
  - en: The source "{title}" seems to be for another subject than {subject}.
    de: Die Quelle „{title}“ scheint zu einem anderen Fach zu gehören.
    pt: A fonte “{title}” parece ser de outra disciplina.
  - en: The source does not mark its objectives, so they were recognised by their wording.
    de: Die Quelle des Lehrplans kennzeichnet ihre Lernziele nicht; sie wurden am Wortlaut erkannt.
    pt: A fonte do currículo não destaca as habilidades; elas foram reconhecidas pela redação.
  - en: The source calls itself a draft.
    de: Die Quelle des Lehrplans ist ein Entwurf.
    pt: A fonte do currículo é uma versão preliminar.
  - en: The text was read from a scan by OCR; compare it with the original.
    de: Der Lehrplan wurde per Texterkennung aus einem Scan gelesen. Vergleichen Sie ihn mit dem Original.
    pt: O currículo foi lido de uma digitalização, por OCR. Compare-o com o original.
  - en: "{count} passages were left out, as their wording could not be confirmed in the source."
    de: "Stellen des Lehrplans fehlen, weil sich ihr Wortlaut in der Quelle nicht bestätigen ließ: {count}."
    pt: "Trechos do currículo omitidos, pois sua redação não foi confirmada na fonte: {count}."
  - en: A language model ({model}) picked these objectives out of the source; compare them with it.
    de: Ein Sprachmodell ({model}) hat die Lernziele aus der Quelle herausgesucht. Vergleichen Sie beide.
    pt: Um modelo de linguagem ({model}) extraiu as habilidades da fonte. Compare-as com ela.
  - en: "{count} of its objectives were left out, as they do not stand in the source."
    de: "Lernziele, die nicht in der Quelle stehen, wurden weggelassen: {count}."
    pt: "Habilidades omitidas por não constarem da fonte: {count}."
  - en: "{count} pieces of the source got no usable answer, so objectives may be missing."
    de: Teile der Quelle ließen sich nicht auswerten. Es können Lernziele fehlen.
    pt: Não foi possível ler partes da fonte. Podem faltar habilidades.
  - en: Pupils aged {ages} concentrate for about {span} minutes; plan a break in these {duration} minutes.
    de: In diesem Alter hält die Konzentration etwa {span} Minuten an. Planen Sie in den {duration} Minuten eine Pause ein.
    pt: Nessa idade, a concentração dura cerca de {span} minutos. Planeje uma pausa nesses {duration} minutos.
  - en: Question {number} is that of {test}, as there is no other task of its kind.
    de: Aufgabe {number} ist dieselbe wie in {test}, weil es keine andere dieser Art gibt.
    pt: A questão {number} é a mesma de {test}, pois não há outra desse tipo.
  - en: This topic has no question of the type {type}.
    de: Zu diesem Thema gibt es keine Aufgabe des gewünschten Typs „{type}“.
    pt: Este tema não tem questão do tipo pedido “{type}”.
  - en: Only the questions that the model wrote follow your instructions and material.
    de: Nur die Aufgaben, die das Sprachmodell geschrieben hat, folgen Ihren Wünschen und Ihrem Material.
    pt: Só as questões escritas pelo modelo de linguagem seguem as suas instruções e o seu material.
other_warning:
  de: Im Bericht zu diesem Test steht ein Hinweis, den Sie vor dem Austeilen lesen sollten.
  pt: O relatório desta prova traz um aviso. Leia-o antes de aplicá-la.
date: {de: '\3.\2.\1', pt: '\3/\2/\1'}
names:
  Brazil: {de: Brasilien, pt: Brasil}
  USA: {pt: EUA}

findings:
  - codes: [wrong_answer, wrong_unit, wrong_form, wrong_rounding, unfinished_answer]
    de: Die Antwort hat die Nachrechnung nicht bestanden. Rechnen Sie selbst nach.
    pt: A resposta não passou na verificação. Refaça a conta.
  - codes: [wrong_step]
    de: Ein Schritt der Lösung ist falsch.
    pt: Um passo da resolução está errado.
  - codes: [answer_disputed, fact_disputed]
    de: Eine zweite, unabhängige Prüfung widerspricht der Antwort oder einer Angabe.
    pt: Uma segunda verificação, independente, contesta a resposta ou um dado.
  - codes: [not_verified, not_reviewed]
    de: Die Antwort konnte nicht geprüft werden. Prüfen Sie sie selbst.
    pt: Não foi possível verificar a resposta. Confira-a.
  - codes: [missing_answer]
    de: Eine Antwort fehlt.
    pt: Falta uma resposta.
  - codes: [several_correct_options]
    de: Mehr als eine Antwortmöglichkeit ist richtig.
    pt: Mais de uma alternativa está correta.
  - codes: [no_correct_option]
    de: Keine Antwortmöglichkeit ist richtig.
    pt: Nenhuma alternativa está correta.
  - codes: [duplicate_option, too_few_options]
    de: Es gibt zu wenige verschiedene Antwortmöglichkeiten.
    pt: Há poucas alternativas diferentes.
  - codes: [common_error_is_right]
    de: Eine als Fehler genannte Antwort ist richtig.
    pt: Uma resposta citada como erro está correta.
  - codes: [wrong_figure]
    de: Die Abbildung passt nicht zu den Angaben.
    pt: A figura não corresponde aos dados.
  - codes: [unclear, undefined_task, rounding_not_stated, empty_question]
    de: Die Aufgabe ist nicht eindeutig gestellt.
    pt: O enunciado não está claro.
  - codes: [duplicate_question, repeated_form, few_question_types]
    de: Die Aufgaben ähneln einander zu sehr.
    pt: As questões são parecidas demais.
  - codes: [unsuited_to_age, biased, offensive_term]
    de: Wortlaut oder Inhalt eignen sich womöglich nicht für diese Klasse.
    pt: A redação ou o conteúdo podem não ser adequados a esta turma.
  - codes: [off_objective, out_of_scope]
    de: Die Aufgabe geht über die Lernziele des Themas hinaus.
    pt: A questão foge das habilidades do tema.
  - codes: [objective_not_covered]
    de: Zu einem Lernziel fehlt eine Aufgabe.
    pt: Falta uma questão para uma das habilidades.
  - codes: [question_count]
    de: Der Test hat nicht die gewünschte Zahl von Aufgaben.
    pt: A prova não tem o número de questões pedido.
  - codes: [points_sum, rubric_sum, missing_points]
    de: Die Punkte ergeben nicht die angegebene Summe.
    pt: Os pontos não somam o total indicado.
  - codes: [difficulty_shares]
    de: Leichte, mittlere und schwere Aufgaben sind nicht wie gewünscht verteilt.
    pt: As questões fáceis, médias e difíceis não estão distribuídas como foi pedido.
  - codes: [question_too_easy]
    de: Der Test bräuchte hier eine schwerere Aufgabe.
    pt: A prova precisaria aqui de uma questão mais difícil.
  - codes: [question_too_hard]
    de: Der Test bräuchte hier eine leichtere Aufgabe.
    pt: A prova precisaria aqui de uma questão mais fácil.
  - codes: [test_too_long, question_too_long]
    de: Die Arbeitszeit reicht voraussichtlich nicht.
    pt: O tempo provavelmente não será suficiente.
  - codes: [test_too_short, question_too_short]
    de: Die Aufgaben füllen die Arbeitszeit voraussichtlich nicht.
    pt: As questões provavelmente não ocuparão todo o tempo.
other_finding:
  de: Eine Prüfung wurde nicht bestanden.
  pt: Uma das verificações falhou.
see_report:
  de: Näheres steht im Bericht.
  pt: Os detalhes estão no relatório.
