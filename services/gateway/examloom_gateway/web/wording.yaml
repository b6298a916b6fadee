# Each entry is "English | German | Portuguese".
skip: Skip to content | Zum Inhalt springen | Ir para o conteúdo
nav: Main | Hauptmenü | Menu principal
nav.new: New test | Neuer Test | Nova prova
nav.library: Library | Bibliothek | Biblioteca
nav.standards: Standards | Standards | Habilidades
nav.check: Check a test | Test prüfen | Revisar prova
nav.curricula: Curricula | Lehrpläne | Currículos
nav.operations: Operations | Betrieb | Operação
language: Language | Sprache | Idioma
sign_in: Sign in | Anmelden | Entrar
sign_out: Sign out | Abmelden | Sair
sign_in.lead: Answer keys are kept private. Paste the access token that your operator gave you. | Lösungen sind vertraulich. Fügen Sie den Zugangsschlüssel ein, den Sie von der Administration erhalten haben. | Os gabaritos são confidenciais. Cole o token de acesso que você recebeu da administração.
sign_in.token: Access token | Zugangsschlüssel | Token de acesso
sign_in.how: "An operator makes one with: | Die Administration erstellt ihn mit: | A administração cria um com:"
new.title: Make a test | Test erstellen | Criar uma prova
new.lead: Name the class and the topic. You get a sheet to print, and a key that says how each answer was verified. | Wählen Sie Klasse und Thema. Sie erhalten ein druckfertiges Blatt und eine Lösung, die zu jeder Antwort sagt, wie sie geprüft wurde. | Escolha a turma e o tema. Você recebe uma prova pronta para imprimir e um gabarito que diz como cada resposta foi verificada.
new.class: The class | Die Klasse | A turma
new.test: The test | Der Test | A prova
new.more: More options | Weitere Optionen | Mais opções
new.submit: Make the test | Test erstellen | Criar a prova
new.update: Update the choices | Auswahl aktualisieren | Atualizar as opções
new.topic_hint: Type a few letters, or a standard's code. Separate several topics with a semicolon. | Tippen Sie ein paar Buchstaben oder einen Lehrplancode. Mehrere Themen trennen Sie mit einem Semikolon. | Digite algumas letras ou o código de uma habilidade. Separe vários temas com ponto e vírgula.
new.no_topics: There are no ready topics for this class. Try another subject or grade. | Für diese Klasse gibt es keine fertigen Themen. Versuchen Sie ein anderes Fach oder eine andere Stufe. | Não há temas prontos para esta turma. Tente outro componente ou ano.
new.model_hint: Both are optional, and are sent to a language model. Read its questions over before you hand them out. | Beides ist freiwillig und geht an ein Sprachmodell. Lesen Sie seine Aufgaben, bevor Sie sie austeilen. | Ambos são opcionais e são enviados a um modelo de linguagem. Leia as questões dele antes de distribuí-las.
new.automatic: Automatic | Automatisch | Automático
choose: Choose… | Bitte wählen… | Escolha…
any: All | Alle | Todos
field.country: Country | Land | País
field.region: Region | Bundesland oder Region | Região
field.school_type: School type | Schulart | Etapa
field.grade: Grade | Jahrgangsstufe | Ano
field.subject: Subject | Fach | Componente
field.topic: Topic | Thema | Tema
field.duration: Minutes | Minuten | Minutos
field.questions: Questions | Aufgaben | Questões
field.points: Points | Punkte | Pontos
field.difficulty: Difficulty | Schwierigkeit | Dificuldade
field.variant: Kind | Art | Tipo
field.versions: Versions | Gruppen | Versões
field.language: Language of the test | Sprache des Tests | Idioma da prova
field.theme: Look | Gestaltung | Aparência
field.title: Your own title | Eigener Titel | Título próprio
field.school_name: School name | Name der Schule | Nome da escola
field.instructions: Your wishes | Ihre Wünsche | Suas orientações
field.material: A text to ask about | Ein Text, zu dem gefragt wird | Um texto de base
field.aids: Permitted aids | Hilfsmittel | Material permitido
field.export: Also export as | Zusätzlich exportieren als | Exportar também como
choice.Germany: Germany | Deutschland | Alemanha
choice.USA: USA | USA | EUA
choice.UK: United Kingdom | Vereinigtes Königreich | Reino Unido
choice.Brazil: Brazil | Brasilien | Brasil
choice.easy: Easy | Leicht | Fácil
choice.medium: Medium | Mittel | Média
choice.hard: Hard | Schwer | Difícil
choice.mixed: Mixed | Gemischt | Mista
choice.exam: Exam | Klassenarbeit | Prova
choice.quiz: Quiz | Kurztest | Teste rápido
choice.practice: Practice | Übung | Exercícios
choice.homework: Homework | Hausaufgabe | Tarefa de casa
choice.de: German | Deutsch | Alemão
choice.en: English | Englisch | Inglês
choice.pt: Portuguese | Portugiesisch | Português
choice.default: For the photocopier | Für den Kopierer | Para fotocópia
choice.colorful: Colorful | Bunt | Colorida
choice.minimal: Saves paper | Papiersparend | Economiza papel
choice.accessible: Large type | Große Schrift | Letra grande
file.pdf_student: Test (PDF) | Test (PDF) | Prova (PDF)
file.pdf_key: Answer key (PDF) | Lösung (PDF) | Gabarito (PDF)
file.pdf_class_set: Class set (PDF) | Klassensatz (PDF) | Todas as versões (PDF)
file.pdf_answers: All answers (PDF) | Alle Antworten (PDF) | Todas as respostas (PDF)
file.markdown: Test (Markdown) | Test (Markdown) | Prova (Markdown)
file.markdown_key: Key (Markdown) | Lösung (Markdown) | Gabarito (Markdown)
file.markdown_answers: All answers (Markdown) | Alle Antworten (Markdown) | Todas as respostas (Markdown)
file.docx: Word | Word | Word
file.docx_key: Key (Word) | Lösung (Word) | Gabarito (Word)
file.json: JSON | JSON | JSON
file.qti: QTI 2.1 | QTI 2.1 | QTI 2.1
file.moodle: Moodle XML | Moodle XML | Moodle XML
file.gift: GIFT | GIFT | GIFT
file.pupil-json: JSON without answers | JSON ohne Lösungen | JSON sem respostas
file.zip: Everything (zip) | Alles (zip) | Tudo (zip)
progress.title: Working on it | In Arbeit | Em andamento
progress.lead: This page moves on by itself. You can also leave it; a finished test waits in the library. | Diese Seite geht von selbst weiter. Sie können sie auch verlassen; ein fertiger Test liegt dann in der Bibliothek. | Esta página avança sozinha. Você também pode sair; a prova pronta fica na biblioteca.
progress.cancel: Cancel | Abbrechen | Cancelar
progress.cancelled: This was cancelled. | Der Vorgang wurde abgebrochen. | O pedido foi cancelado.
progress.done: done | fertig | concluído
agent.gateway: Reading the request | Anfrage lesen | Ler o pedido
agent.fetcher: Finding the curriculum | Lehrplan finden | Encontrar o currículo
agent.researcher: Choosing the objectives | Lernziele auswählen | Escolher as habilidades
agent.designer: Writing the questions | Aufgaben schreiben | Escrever as questões
agent.validator: Verifying the answers | Lösungen prüfen | Verificar as respostas
agent.analyzer: Weighing the difficulty | Schwierigkeit einschätzen | Avaliar a dificuldade
agent.estimator: Estimating the time | Zeitbedarf schätzen | Estimar o tempo
agent.formatter: Laying out test and key | Test und Lösung setzen | Montar prova e gabarito
agent.renderer: Printing the PDFs | PDFs erzeugen | Gerar os PDFs
test.facts: "{questions} questions · {points} points · {minutes} min | {questions} Aufgaben · {points} Punkte · {minutes} Min. | {questions} questões · {points} pontos · {minutes} min"
test.view: View | Ansicht | Visualização
test.sheet: Pupil's sheet | Aufgabenblatt | Folha do aluno
test.key: Answer key | Lösung | Gabarito
test.question: Question {number} | Aufgabe {number} | Questão {number}
test.points: "{points} pt | {points} P. | {points} pt"
test.minutes: about {minutes} min | etwa {minutes} Min. | cerca de {minutes} min
test.answer: Answer | Antwort | Resposta
test.right: right | richtig | correta
test.objective: Objective | Lernziel | Habilidade
test.downloads: Downloads | Herunterladen | Baixar
test.version: Version {label} | Gruppe {label} | Versão {label}
test.revision_of: A revision of | Überarbeitung von | Revisão de
test.needs_review: This test needs review. Mend or replace the marked questions before you hand it out. | Dieser Test muss noch geprüft werden. Korrigieren oder ersetzen Sie die markierten Aufgaben, bevor Sie ihn austeilen. | Esta prova precisa de revisão. Corrija ou troque as questões marcadas antes de aplicá-la.
test.notes: Notes | Hinweise | Observações
test.rate: Your rating | Ihre Bewertung | Sua avaliação
test.stars: "{stars} of 5 stars | {stars} von 5 Sternen | {stars} de 5 estrelas"
test.use: "Downloads: {downloads} | Downloads: {downloads} | Downloads: {downloads}"
test.delete: Delete this test | Diesen Test löschen | Excluir esta prova
test.delete_sure: Delete it for good | Endgültig löschen | Excluir definitivamente
edit.group: Change question {number} | Aufgabe {number} ändern | Alterar a questão {number}
edit.another: Another one | Andere Aufgabe | Outra questão
edit.easier: Easier | Leichter | Mais fácil
edit.harder: Harder | Schwerer | Mais difícil
edit.remove: Remove | Entfernen | Remover
verification.proved: Proved | Bewiesen | Comprovada
verification.bank: From an item bank | Aus einer Aufgabensammlung | De um banco de questões
verification.cross_checked: Cross-checked, read it over | Gegengeprüft, bitte nachlesen | Conferida, releia
verification.unverified: For you to judge | Bitte selbst prüfen | Confira você mesmo
library.search: Search | Suchen | Buscar
library.hint: Topic, title or test id | Thema, Titel oder Test-ID | Tema, título ou código
library.empty: No tests yet. The ones that you make are kept here. | Noch keine Tests. Hier liegen später alle, die Sie erstellen. | Ainda não há provas. As que você criar ficam aqui.
library.no_match: No test matches. Try fewer or shorter words. | Kein Test passt. Versuchen Sie weniger oder kürzere Wörter. | Nenhuma prova encontrada. Tente menos palavras.
library.older: Older tests | Ältere Tests | Provas mais antigas
library.revision: Revision | Überarbeitung | Revisão
library.needs_review: Needs review | Zu prüfen | Revisar
standards.lead: Search BNCC, Common Core and NGSS in any of the three languages, and start a test from a standard. | Durchsuchen Sie BNCC, Common Core und NGSS in jeder der drei Sprachen und erstellen Sie daraus einen Test. | Busque na BNCC, no Common Core e no NGSS em qualquer um dos três idiomas e crie uma prova a partir de uma habilidade.
standards.query: Topic or code | Thema oder Code | Tema ou código
standards.system: System | System | Sistema
standards.examples: For example | Zum Beispiel | Por exemplo
standards.found: "{shown} of {total} standards | {shown} von {total} Standards | {shown} de {total} habilidades"
standards.none: Nothing was found. Try another word, or leave out the grade. | Nichts gefunden. Versuchen Sie ein anderes Wort oder lassen Sie die Stufe weg. | Nada foi encontrado. Tente outra palavra ou deixe o ano em branco.
standards.summary: Summary, not the official wording | Zusammenfassung, nicht der amtliche Wortlaut | Resumo, não o texto oficial
standards.start: Make a test on this | Test dazu erstellen | Criar prova sobre isto
check.lead: Upload a test in Markdown, with its key if you have one. Its mathematics is solved again, and points, options and grade tables are compared. | Laden Sie einen Test als Markdown hoch, wenn vorhanden mit Lösung. Die Mathematik wird nachgerechnet; Punkte, Antwortmöglichkeiten und Notenschlüssel werden verglichen. | Envie uma prova em Markdown, com o gabarito se houver. As contas são refeitas, e pontos, alternativas e tabelas de notas são comparados.
check.test: The test | Der Test | A prova
check.key: Its key (optional) | Die Lösung (optional) | O gabarito (opcional)
check.submit: Check it | Prüfen | Revisar
check.passed: No errors were found. | Es wurden keine Fehler gefunden. | Nenhum erro foi encontrado.
check.failed: "Errors found: {count} | Gefundene Fehler: {count} | Erros encontrados: {count}"
check.line: line {line} | Zeile {line} | linha {line}
check.unverified: Not verified; check these yourself | Nicht nachgerechnet; bitte selbst prüfen | Não verificadas; confira você mesmo
check.again: Check another | Weiteren Test prüfen | Revisar outra
severity.critical: Error | Fehler | Erro
severity.major: Error | Fehler | Erro
severity.minor: Warning | Warnung | Aviso
severity.info: Note | Hinweis | Nota
curricula.lead: Tests follow these objectives. Edit them to fit your school; your edits apply to your own tests only. | Nach diesen Lernzielen richten sich die Tests. Passen Sie sie an Ihre Schule an; Ihre Änderungen gelten nur für Ihre Tests. | As provas seguem estas habilidades. Adapte-as à sua escola; as alterações valem só para as suas provas.
curricula.open: Open the curriculum | Lehrplan öffnen | Abrir o currículo
curricula.fetch: Fetch the official one | Amtlichen Lehrplan abrufen | Buscar o oficial
curricula.stored: Fetched or edited | Abgerufen oder bearbeitet | Obtidos ou editados
curricula.none: None yet. The built-in curricula serve until you fetch or edit one. | Noch keine. Bis dahin gelten die eingebauten Lehrpläne. | Nenhum ainda. Até lá valem os currículos embutidos.
curricula.objectives: "{count} objectives | {count} Lernziele | {count} habilidades"
curricula.hint: Empty a box to remove its objective. | Leeren Sie ein Feld, um das Lernziel zu entfernen. | Apague o texto de um campo para remover a habilidade.
curricula.add: Add an objective | Lernziel hinzufügen | Adicionar habilidade
curricula.save: Save my version | Meine Fassung speichern | Salvar minha versão
curricula.history: History | Verlauf | Histórico
curricula.no_history: Nothing has been changed yet. | Bisher wurde nichts geändert. | Nada foi alterado ainda.
curricula.changes: "Changes: {count} | Änderungen: {count} | Alterações: {count}"
curricula.own: Your version | Ihre Fassung | Sua versão
change.added: Added | Neu | Incluída
change.removed: Removed | Entfernt | Removida
change.changed: Changed | Geändert | Alterada
ops.agents: Agents | Agenten | Agentes
ops.agent: Agent | Agent | Agente
ops.replicas: Replicas | Replikate | Réplicas
ops.waiting: Waiting | Wartend | Na fila
ops.in_hand: In hand | In Arbeit | Em curso
ops.none_running: None running | Keines läuft | Nenhuma ativa
ops.sessions: Recent sessions | Letzte Vorgänge | Sessões recentes
ops.no_sessions: No session has run yet. | Bisher lief kein Vorgang. | Nenhuma sessão até agora.
ops.session: Session | Vorgang | Sessão
ops.owner: Owner | Eigentümer | Dono
ops.status: Status | Status | Estado
ops.started: Started (UTC) | Beginn (UTC) | Início (UTC)
ops.test: Test | Test | Prova
ops.dead: Dead letters | Unzustellbare Nachrichten | Mensagens não processadas
ops.no_dead: There are none. Every message was handled. | Keine. Jede Nachricht wurde verarbeitet. | Nenhuma. Todas as mensagens foram processadas.
ops.retry: Retry | Erneut versuchen | Tentar de novo
ops.discard: Discard | Verwerfen | Descartar
ops.trace: Trace id | Trace-ID | ID do trace
ops.parent: Follows | Folgt auf | Segue
ops.timeline: Timeline | Zeitverlauf | Linha do tempo
ops.draft: Draft | Entwurf | Rascunho
ops.step: What happened | Ergebnis | O que ocorreu
status.running: Running | Läuft | Em curso
status.completed: Completed | Fertig | Concluída
status.needs_review: Needs review | Zu prüfen | Revisar
status.failed: Failed | Fehlgeschlagen | Falhou
status.cancelled: Cancelled | Abgebrochen | Cancelada
problem: That did not work. | Das hat nicht geklappt. | Não deu certo.
problem.try: Try | Vorschläge | Sugestões
problem.home: Back to the start | Zur Startseite | Voltar ao início
problem.404: That is not here. It may have been deleted. | Das gibt es hier nicht. Vielleicht wurde es gelöscht. | Isso não está aqui. Talvez tenha sido excluído.
problem.403: You are not allowed to do that. | Dafür fehlt die Berechtigung. | Você não tem permissão para isso.
problem.429: Too much at once. Wait a moment and try again. | Zu viel auf einmal. Bitte warten Sie einen Moment. | Muitos pedidos de uma vez. Aguarde um instante.
problem.503: Part of Examloom is not available just now. | Ein Teil von Examloom ist gerade nicht verfügbar. | Parte do Examloom está indisponível no momento.
problem.unauthorized: That token is not valid. | Dieser Zugangsschlüssel ist ungültig. | Esse token não é válido.
problem.missing_field: Something is still missing. | Eine Angabe fehlt noch. | Ainda falta uma informação.
problem.unknown_topic: That topic is not known. | Dieses Thema ist nicht bekannt. | Esse tema não é conhecido.
problem.topic_not_in_curriculum: That topic is not in this class's curriculum. | Dieses Thema steht nicht im Lehrplan dieser Klasse. | Esse tema não está no currículo desta turma.
problem.topic_not_available: There are no questions on that topic yet. | Zu diesem Thema gibt es noch keine Aufgaben. | Ainda não há questões sobre esse tema.
problem.topic_too_narrow: That topic is too narrow for such a long test. | Das Thema ist für einen so langen Test zu eng. | O tema é estreito demais para uma prova tão longa.
problem.too_many_questions: That many questions do not fit in the time. | So viele Aufgaben passen nicht in die Zeit. | Tantas questões não cabem no tempo.
problem.too_few_questions: So few questions do not fill the time. | So wenige Aufgaben füllen die Zeit nicht. | Tão poucas questões não preenchem o tempo.
problem.too_few_points: That is too few points for the questions. | Das sind zu wenige Punkte für die Aufgaben. | São poucos pontos para as questões.
problem.no_other_question: There is no such other question on this topic. | Eine solche andere Aufgabe gibt es zu diesem Thema nicht. | Não há outra questão assim neste tema.
problem.last_question: The last question cannot be removed. | Die letzte Aufgabe lässt sich nicht entfernen. | A última questão não pode ser removida.
problem.no_curriculum: There is no curriculum for this class yet. | Für diese Klasse gibt es noch keinen Lehrplan. | Ainda não há currículo para esta turma.
