# Verbs by the level of Bloom's revised taxonomy that they usually ask for. Model-written.
# English verbs are in American spelling; German and Portuguese ones are infinitives.
# A German separable verb is written with a bar (dar|stellen); `_` joins the words of a phrase.
en:
  Remember: >
    define list name recall recognize state label memorize recite repeat reproduce know remember cite match
    identify quote tell retrieve spell count locate enumerate
  Understand: >
    describe explain discuss understand summarize outline delineate classify interpret paraphrase illustrate
    articulate appreciate comprehend clarify exemplify restate retell express report review translate
    characterize sort give_examples convey read associate recount elaborate acknowledge grasp observe gain
    understanding appreciation awareness
  Apply: >
    apply use utilize calculate compute solve demonstrate implement perform execute employ operate practice
    conduct carry complete work show estimate measure convert add subtract
    multiply divide simplify round order draw sketch plot graph find determine represent model manipulate
    substitute expand factor factorize rearrange undertake participate engage collaborate manage
    follow collect gather record obtain select choose adapt modify display exhibit act contribute provide
    predict derive extend rewrite make interact deliver maintain exercise speak ask acquire access search respond
    decompose partition tabulate simulate program administer lead negotiate function
  Analyze: >
    analyze compare contrast differentiate distinguish examine investigate explore categorize deconstruct
    discriminate infer deduce relate organize diagnose research dissect critically_discuss critically_consider question test connect correlate
    interrogate inspect detect separate attribute map reason trace reflect
  Evaluate: >
    evaluate assess appraise critique judge justify defend argue recommend criticize validate verify
    check decide prioritize rank rate debate weigh prove conclude support monitor critically_review
  Create: >
    create design develop construct formulate generate synthesize compose devise invent plan produce propose
    build integrate hypothesize assemble originate conceive combine compile author innovate revise establish
    initiate conceptualize communicate present prepare write
de:
  Remember: >
    nennen benennen kennen wissen auf|zählen auf|listen wieder|geben an|geben definieren erkennen beschriften
    bezeichnen identifizieren merken zählen
  Understand: >
    beschreiben erklären erläutern verstehen zusammen|fassen deuten interpretieren veranschaulichen zu|ordnen
    ein|ordnen charakterisieren nach|vollziehen erfassen entnehmen dar|stellen dar|legen lesen
    klassifizieren verdeutlichen wahr|nehmen beobachten verfügen schildern
  Apply: >
    an|wenden lösen berechnen rechnen nutzen verwenden benutzen bestimmen ermitteln durch|führen aus|führen
    zeichnen messen um|formen um|wandeln um|rechnen vereinfachen addieren subtrahieren multiplizieren dividieren
    runden schätzen ordnen konstruieren ein|setzen übertragen übersetzen präsentieren recherchieren skizzieren
    formulieren auf|stellen bilden schreiben sprechen dokumentieren protokollieren bearbeiten wechseln
    modellieren aus|wählen wählen beachten berücksichtigen zerlegen kürzen erweitern äußern lokalisieren
  Analyze: >
    analysieren untersuchen vergleichen unterscheiden gliedern strukturieren erschließen aus|werten ab|leiten
    her|leiten heraus|arbeiten gegenüber|stellen ab|grenzen erforschen erkunden folgern verknüpfen
  Evaluate: >
    bewerten beurteilen begründen prüfen überprüfen reflektieren erörtern diskutieren ab|wägen hinterfragen
    beweisen widerlegen entscheiden argumentieren kritisieren ein|schätzen vertreten rechtfertigen stellung_nehmen
    auseinander|setzen
  Create: >
    entwickeln gestalten entwerfen planen erstellen verfassen erfinden konzipieren produzieren komponieren
    erschaffen her|stellen
pt:
  Remember: >
    identificar reconhecer nomear listar citar definir conhecer lembrar memorizar recitar localizar contar indicar
  Understand: >
    compreender descrever explicar interpretar classificar resumir exemplificar caracterizar entender associar ler
    expressar relatar perceber observar apreciar ilustrar recontar
  Apply: >
    aplicar utilizar usar resolver calcular determinar estimar medir representar empregar realizar executar efetuar
    ordenar converter registrar demonstrar escrever desenhar experimentar praticar participar selecionar coletar
  Analyze: >
    analisar comparar diferenciar distinguir investigar examinar relacionar inferir deduzir organizar explorar
    pesquisar categorizar estabelecer
  Evaluate: >
    avaliar julgar justificar argumentar criticar defender verificar discutir debater refletir validar concluir
    posicionar revisar problematizar
  Create: >
    criar elaborar construir produzir planejar propor formular desenvolver compor projetar inventar recriar
