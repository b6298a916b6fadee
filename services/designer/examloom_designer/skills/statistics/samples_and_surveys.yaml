title: {de: Stichproben, en: Samples and surveys, pt: Pesquisas amostrais}
subject: math
concepts: [sampling]
grades: [6, 12]
codes: [6.SP.A.1, 7.SP.A.1, 7.SP.A.2, HSS-IC.A.1, EF08MA26, EM13MAT102]
---
samples:
  walk:
    text:
      de: "Von den {everyone} Jugendlichen einer Schule werden {n} zufällig ausgewählt. Davon kommen {k} zu Fuß."
      en: "Of the {everyone} students at a school, {n} are picked at random. Of these, {k} walk to school."
      pt: "Dos {everyone} estudantes de uma escola, {n} foram sorteados. Destes, {k} vão à escola a pé."
    ask:
      de: "Schätze, wie viele Jugendliche der ganzen Schule zu Fuß kommen."
      en: Estimate how many students in the whole school walk.
      pt: Estime quantos estudantes da escola toda vão a pé.
  apples:
    text:
      de: "Aus einer Lieferung von {everyone} Äpfeln werden {n} zufällig geprüft. Davon haben {k} Druckstellen."
      en: "From a delivery of {everyone} apples, {n} are checked at random. Of these, {k} are bruised."
      pt: "De um lote de {everyone} maçãs, {n} foram examinadas ao acaso. Destas, {k} estavam machucadas."
    ask:
      de: "Schätze, wie viele Äpfel der Lieferung Druckstellen haben."
      en: Estimate how many apples in the delivery are bruised.
      pt: Estime quantas maçãs do lote estão machucadas.
  homes:
    text:
      de: "In einem Ort mit {everyone} Haushalten werden {n} zufällig befragt. Davon haben {k} ein Haustier."
      en: "In a village of {everyone} households, {n} are surveyed at random. Of these, {k} have a pet."
      pt: "Em um bairro com {everyone} casas, {n} foram sorteadas para uma pesquisa. Destas, {k} têm animal de estimação."
    ask:
      de: "Schätze, wie viele Haushalte des Orts ein Haustier haben."
      en: Estimate how many households in the village have a pet.
      pt: Estime quantas casas do bairro têm animal de estimação.
how_large:
  de: "Wie groß ist die {sample:Stichprobe|Grundgesamtheit}?"
  en: "What is the size of the {sample:sample|population}?"
  pt: "Qual é o tamanho da {sample:amostra|população}?"
which_group:
  de: "{sample:Die Stichprobe ist der untersuchte Teil|Die Grundgesamtheit ist die ganze Gruppe}: {answer}"
  en: "{sample:The sample is the part that is examined|The population is the whole group}: {answer}"
  pt: "{sample:A amostra é a parte examinada|A população é o grupo todo}: {answer}"
biased:
  sport:
    text:
      de: "{who} will wissen, welcher Sport an der Schule am beliebtesten ist, und befragt das Basketballteam."
      en: "{who} wants to find the most popular sport in the school and asks the basketball team."
      pt: "{who} quer saber qual é o esporte preferido na escola e entrevista o time de basquete."
    why:
      de: Das Team mag Basketball vermutlich mehr als die übrige Schule.
      en: The team probably likes basketball more than the rest of the school does.
      pt: O time provavelmente gosta mais de basquete que o restante da escola.
    better:
      de: "Zum Beispiel: Namen aus der Liste der ganzen Schule auslosen."
      en: "For example, draw names at random from a list of the whole school."
      pt: "Por exemplo, sortear nomes da lista de toda a escola."
  books:
    text:
      de: "{who} will wissen, wie viel die Menschen der Stadt lesen, und befragt Gäste der Bücherei."
      en: "{who} wants to know how much people in town read and asks visitors at the library."
      pt: "{who} quer saber quanto os moradores da cidade leem e entrevista pessoas na biblioteca."
    why:
      de: "Wer in die Bücherei geht, liest vermutlich mehr als andere."
      en: Library visitors probably read more than other people.
      pt: Quem frequenta a biblioteca provavelmente lê mais que os demais.
    better:
      de: "Zum Beispiel: Adressen aus der ganzen Stadt auslosen."
      en: "For example, pick addresses at random from the whole town."
      pt: "Por exemplo, sortear endereços da cidade toda."
  bus:
    text:
      de: "{who} will wissen, wie die Menschen im Ort zur Arbeit kommen, und fragt morgens an einer Bushaltestelle."
      en: "{who} wants to know how local people get to work and asks at a bus stop in the morning."
      pt: "{who} quer saber como os moradores vão ao trabalho e faz entrevistas em um ponto de ônibus."
    why:
      de: "Dort trifft man fast nur Menschen, die Bus fahren."
      en: Almost everyone there travels by bus.
      pt: Quase todos ali andam de ônibus.
    better:
      de: "Zum Beispiel: Haushalte aus dem ganzen Ort auslosen."
      en: "For example, pick households at random from the whole area."
      pt: "Por exemplo, sortear domicílios de toda a região."
why_biased:
  de: "Warum ist diese Stichprobe nicht repräsentativ?"
  en: "Why is this sample not representative?"
  pt: "Por que essa amostra não é representativa?"
why_biased_rule:
  de: Ein Teil der Grundgesamtheit wird bevorzugt.
  en: One part of the population is more likely to be asked.
  pt: Uma parte da população é favorecida.
improve:
  de: Beschreibe eine bessere Auswahl.
  en: Describe a better way to choose the sample.
  pt: Descreva uma maneira melhor de escolher a amostra.
improve_rule:
  de: "Alle sollten die gleiche Chance haben, befragt zu werden."
  en: Everyone should have the same chance of being asked.
  pt: Todos devem ter a mesma chance de ser entrevistados.
questions:
  height:
    single: {de: "Wie groß bin ich?", en: "How tall am I?", pt: "Qual é a minha altura?"}
    varied:
      de: "Wie groß sind die Kinder meiner Klasse?"
      en: "How tall are the students in my class?"
      pt: "Qual é a altura dos alunos da minha turma?"
  pages:
    single:
      de: "Wie viele Seiten hat dieses Buch?"
      en: "How many pages does this book have?"
      pt: "Quantas páginas tem este livro?"
    varied:
      de: "Wie viele Seiten haben die Bücher der Bücherei?"
      en: "How many pages do the books in the library have?"
      pt: "Quantas páginas têm os livros da biblioteca?"
  sleep:
    single:
      de: "Wie lange habe ich letzte Nacht geschlafen?"
      en: "How long did I sleep last night?"
      pt: "Quanto tempo eu dormi na noite passada?"
    varied:
      de: "Wie lange schlafen die Kinder meiner Schule?"
      en: "How long do the students at my school sleep?"
      pt: "Quanto tempo dormem os alunos da minha escola?"
not_statistical:
  de: "Erkläre, warum „{question}“ keine statistische Frage ist. Mache eine statistische Frage daraus."
  en: "Explain why “{question}” is not a statistical question. Then rewrite it so that it is one."
  pt: "Explique por que “{question}” não é uma pergunta estatística. Depois, transforme-a em uma."
one_answer:
  de: "Es gibt nur einen einzigen Wert. Zum Beispiel: {better}"
  en: "It has just one answer. For example: {better}"
  pt: "Ela tem uma única resposta. Por exemplo: {better}"
varies:
  de: Bei einer statistischen Frage erwartet man unterschiedliche Werte.
  en: A statistical question expects answers that vary.
  pt: Uma pergunta estatística prevê respostas variadas.
rewritten:
  de: Eine Frage mit unterschiedlichen Antworten
  en: A question whose answers vary
  pt: Uma pergunta com respostas variadas
stratified:
  de: "Ein Verein hat {a} Kinder, {b} Jugendliche und {c} Erwachsene. In einer Stichprobe von {n} Personen soll jede Gruppe ihrem Anteil entsprechend vertreten sein. Wie viele Jugendliche werden befragt?"
  en: "A club has {a} children, {b} teenagers and {c} adults. A sample of {n} members is stratified in proportion to these groups. How many teenagers are in the sample?"
  pt: "Um clube tem {a} crianças, {b} adolescentes e {c} adultos. Será feita uma amostra estratificada proporcional de {n} pessoas. Quantos adolescentes farão parte dela?"
several:
  de: "In einer Kiste sind {everyone} Perlen. Es werden mehrere Stichproben von je {n} Perlen gezogen und zurückgelegt. Sie enthalten so viele rote Perlen: {data}. Schätze mit allen Stichproben, wie viele rote Perlen in der Kiste sind."
  en: "A box holds {everyone} beads. Several random samples of {n} beads are taken and put back. The numbers of red beads in them are {data}. Use all the samples to estimate the number of red beads in the box."
  pt: "Uma caixa tem {everyone} miçangas. Várias amostras de {n} miçangas foram retiradas e devolvidas. As quantidades de vermelhas foram: {data}. Use todas as amostras para estimar quantas miçangas vermelhas há na caixa."
recaptured:
  de: "In einem See werden {marked} Fische markiert und wieder freigelassen. Später fängt man {n} Fische, von denen {k} markiert sind. Schätze, wie viele Fische im See leben."
  en: "In a lake, {marked} fish are tagged and released. Later, {n} fish are caught, and {k} of them have a tag. Estimate the number of fish in the lake."
  pt: "Em um lago, {marked} peixes foram marcados e soltos. Depois, foram capturados {n} peixes, dos quais {k} estavam marcados. Estime quantos peixes há no lago."
marked_share: {de: "Anteil in der Stichprobe:", en: "Share in the sample:", pt: "Fração na amostra:"}
same_share:
  de: Im ganzen See ist der Anteil etwa gleich groß.
  en: The share in the whole lake is about the same.
  pt: "No lago todo, a fração é aproximadamente a mesma."
fish:
  de: "Im See leben etwa {answer} Fische."
  en: "There are about {answer} fish in the lake."
  pt: "Há cerca de {answer} peixes no lago."
no_census:
  lamps:
    text: {de: "Eine Fabrik will wissen, wie lange ihre Lampen leuchten, bis sie ausfallen.", en: A factory wants to know how long its lamps last before they fail., pt: Uma fábrica quer saber quanto tempo suas lâmpadas duram até queimar.}
    why: {de: Der Test zerstört die Lampen; es bliebe keine zum Verkauf., en: "The test destroys the lamps, so none would be left to sell.", pt: O teste destrói as lâmpadas; não sobraria nenhuma para vender.}
    how: {de: "Zum Beispiel: viele Lampen aus allen Maschinen und Schichten auslosen.", en: "For example, pick many lamps at random from all machines and shifts.", pt: "Por exemplo, sortear muitas lâmpadas de todas as máquinas e turnos."}
  sleep:
    text: {de: "Ein Forschungsteam will wissen, wie lange die Erwachsenen eines Landes schlafen.", en: A research team wants to know how long the adults of a country sleep., pt: Uma equipe de pesquisa quer saber quanto dormem os adultos de um país.}
    why: {de: Alle zu befragen wäre zu teuer und würde zu lange dauern., en: Asking everyone would cost too much and take too long., pt: Entrevistar todos seria caro e demorado demais.}
    how: {de: "Zum Beispiel: viele Erwachsene aus allen Regionen und Altersgruppen auslosen.", en: "For example, pick many adults at random from all regions and age groups.", pt: "Por exemplo, sortear muitos adultos de todas as regiões e faixas etárias."}
  seeds:
    text: {de: "Eine Gärtnerei will wissen, wie viele der Samen keimen, die sie verkauft.", en: A seed company wants to know how many of the seeds that it sells will sprout., pt: Uma empresa quer saber quantas das sementes que vende germinam.}
    why: {de: Ausgesäte Samen kann man nicht mehr verkaufen., en: Seeds that have been sown can no longer be sold., pt: As sementes plantadas não podem mais ser vendidas.}
    how: {de: "Zum Beispiel: viele Samen zufällig aus allen Säcken nehmen.", en: "For example, take many seeds at random from all the sacks.", pt: "Por exemplo, retirar muitas sementes ao acaso de todos os sacos."}
why_not_all:
  de: Warum wird nur eine Stichprobe untersucht?
  en: Why is only a sample examined?
  pt: Por que se usa uma amostra, e não um censo?
how_to_choose:
  de: Beschreibe, wie man eine aussagekräftige Stichprobe auswählt. Nenne drei Dinge, auf die es ankommt.
  en: Describe how to choose a sample that can be trusted. Name three things that matter.
  pt: Descreva como escolher uma amostra confiável. Cite três cuidados importantes.
at_random: {de: Der Zufall entscheidet., en: Chance decides what is picked., pt: A escolha é feita ao acaso.}
whole_population: {de: Kein Teil der Grundgesamtheit fehlt., en: No part of the population is left out., pt: Nenhuma parte da população fica de fora.}
large_enough: {de: Die Stichprobe ist groß genug., en: The sample is large enough., pt: A amostra é grande o bastante.}
random_named: {de: Zufällige Auswahl, en: A random choice, pt: Escolha ao acaso}
population_named: {de: Auswahl aus der ganzen Grundgesamtheit, en: A choice from the whole population, pt: Escolha em toda a população}
size_named: {de: Ausreichender Umfang, en: A large enough sample, pt: Tamanho suficiente}
mistakes:
  not_scaled:
    de: Das Ergebnis der Stichprobe wird nicht hochgerechnet.
    en: The result of the sample is not scaled up.
    pt: O resultado da amostra não é projetado.
  the_others:
    de: Der übrige Teil wird geschätzt.
    en: The remaining part is estimated.
    pt: Estima-se a parte restante.
  as_percent:
    de: Die Anzahl wird als Prozentsatz gelesen.
    en: The count is read as a percentage.
    pt: A contagem é lida como porcentagem.
  groups_confused:
    de: "Stichprobe, Grundgesamtheit und Ergebnis werden verwechselt."
    en: "Sample, population and result are confused."
    pt: "Confundem-se amostra, população e resultado."
