# By code. `names` is by language; `local` is by country, where that country says something else.
subjects:
  math:
    names: {en: Mathematics, de: Mathematik, pt: Matemática}
    local: {us: Math}
    aliases: [Maths, Mathe, Mat, Ma, Rechnen, Numeracy, Algebra, Algebra 1, Algebra I, Algebra 2, Algebra II, Pre-Algebra, Geometry, Matemáticas, Matemática e suas Tecnologias, Mathematics and Numeracy]
  physics: {names: {en: Physics, de: Physik, pt: Física}, area: science, aliases: [Phys, Ph]}
  chemistry: {names: {en: Chemistry, de: Chemie, pt: Química}, area: science, aliases: [Chem, Ch]}
  biology: {names: {en: Biology, de: Biologie, pt: Biologia}, area: science, aliases: [Bio, Life Science]}
  science:
    names: {en: Science, de: Naturwissenschaften, pt: Ciências}
    aliases: [Sciences, NGSS, Natural Science, Physical Science, Earth Science, Combined Science, General Science, Naturwissenschaft, NaWi, Natur und Technik, NuT, Ciência, Ciências Naturais, Ciências da Natureza, Ciências da Natureza e suas Tecnologias]
  sachunterricht: {names: {en: General Studies, de: Sachunterricht, pt: Estudo do Meio}, area: science, aliases: [HSU, Heimat- und Sachunterricht, Sachkunde, Heimat- und Sachkunde]}
  english:
    names: {en: English, de: Englisch, pt: Língua Inglesa}
    local: {us: ELA}
    language: en
    spoken: {pt: [Inglês]}
    aliases: [Engl, Eng, EFL, ESL, English Language, English Literature, English Language Arts, English as a Foreign Language]
  german: {names: {en: German, de: Deutsch, pt: Alemão}, language: de, aliases: [Deu, DaZ, DaF, Língua Alemã]}
  portuguese: {names: {en: Portuguese, de: Portugiesisch, pt: Língua Portuguesa}, language: pt, aliases: [Português, LP, Linguagens, Linguagens e suas Tecnologias, Redação]}
  french: {names: {en: French, de: Französisch, pt: Francês}, aliases: [Franz, Français]}
  spanish: {names: {en: Spanish, de: Spanisch, pt: Espanhol}, aliases: [Español, Língua Espanhola]}
  italian: {names: {en: Italian, de: Italienisch, pt: Italiano}}
  russian: {names: {en: Russian, de: Russisch, pt: Russo}}
  chinese: {names: {en: Chinese, de: Chinesisch, pt: Chinês}, aliases: [Mandarin]}
  welsh: {names: {en: Welsh, de: Walisisch, pt: Galês}, aliases: [Cymraeg]}
  latin: {names: {en: Latin, de: Latein, pt: Latim}}
  greek: {names: {en: Greek, de: Griechisch, pt: Grego}, aliases: [Altgriechisch]}
  history: {names: {en: History, de: Geschichte, pt: História}, aliases: [US History, World History]}
  socialstudies:
    names: {en: Social Studies, de: Gesellschaftslehre, pt: Ciências Humanas}
    area: history
    aliases: [Social Science, Humanities, Gesellschaftswissenschaften, GPG, Estudos Sociais, Ciências Humanas e Sociais Aplicadas]
  geography: {names: {en: Geography, de: Geographie, pt: Geografia}, aliases: [Erdkunde, Geografie, Geo]}
  civics: {names: {en: Civics, de: Politik, pt: Cidadania}, local: {uk: Citizenship}, aliases: [Politics, Government, Sozialkunde, Gemeinschaftskunde, Politik und Gesellschaft, Politische Bildung, PoWi]}
  economics: {names: {en: Economics, de: Wirtschaft, pt: Economia}, aliases: [Business, Business Studies, Wirtschaft und Recht, BWL, BwR, Educação Financeira]}
  computing: {names: {en: Computing, de: Informatik, pt: Computação}, local: {us: Computer Science}, aliases: [ICT, IT, CS, Informática, Informationstechnologie]}
  technology: {names: {en: Technology, de: Technik, pt: Tecnologia}, local: {uk: Design and Technology}, aliases: [Werken, DT, Engineering, Arbeitslehre]}
  art: {names: {en: Art, de: Kunst, pt: Arte}, aliases: [Arts, Artes, Art and Design, Visual Arts, Bildende Kunst]}
  music: {names: {en: Music, de: Musik, pt: Música}}
  drama: {names: {en: Drama, de: Darstellendes Spiel, pt: Teatro}, aliases: [Theater, Theatre]}
  pe: {names: {en: Physical Education, de: Sport, pt: Educação Física}, aliases: [Sports, Ed. Física]}
  health: {names: {en: Health, de: Gesundheit, pt: Saúde}, aliases: [PSHE, Health Education]}
  religion: {names: {en: Religious Education, de: Religion, pt: Ensino Religioso}, aliases: [RE, Reli, Religious Studies, Religionslehre, Katholische Religionslehre, Evangelische Religionslehre, Religião]}
  ethics: {names: {en: Ethics, de: Ethik, pt: Ética}, aliases: [Werte und Normen]}
  philosophy: {names: {en: Philosophy, de: Philosophie, pt: Filosofia}}
  sociology: {names: {en: Sociology, de: Soziologie, pt: Sociologia}}
  psychology: {names: {en: Psychology, de: Psychologie, pt: Psicologia}}

# Names for the study of a country's own language, whichever that is. Its area is `ela`.
first_language: [ELA, Language Arts, Reading, Writing, Literacy]

# The subject under which a country teaches an area, where that is not the subject of the same code.
taught_as:
  history: {us: socialstudies}
