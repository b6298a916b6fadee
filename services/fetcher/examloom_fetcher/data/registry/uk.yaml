# By region code. `strategy` is the reader that the documents usually need; the content decides.
eng:
  portal: https://www.gov.uk/government/collections/national-curriculum
  strategy: scrape
  credit: Crown copyright, Department for Education, Open Government Licence v3.0
  sources:
    - url: https://www.gov.uk/government/publications/national-curriculum-in-england-{subject}-of-study/national-curriculum-in-england-{subject}-of-study
      grades: [1, 11]
      subjects:
        math: mathematics-programmes
        english: english-programmes
        science: science-programmes
        biology: science-programmes
        chemistry: science-programmes
        physics: science-programmes
        history: history-programmes
        geography: geography-programmes
        computing: computing-programmes
        music: music-programmes
        # The site's own spelling.
        french: languages-progammes
        german: languages-progammes
        spanish: languages-progammes
sct:
  portal: https://education.gov.scot/curriculum-for-excellence/curriculum-for-excellence-documents/experiences-and-outcomes/
  strategy: pdf
  credit: Crown copyright, Open Government Licence v3.0
  sources:
    - url: https://education.gov.scot/media/sz2lnh1g/numeracy-maths-eo.pdf
      subjects: {math: ""}
      grades: [1, 10]
wls:
  portal: https://hwb.gov.wales/curriculum-for-wales/
  strategy: scrape
  terms: Hwb's terms are reported to forbid scraping, so its pages are read only from a saved file.
  forbidden_hosts: [hwb.gov.wales]
nir: {portal: "https://www.legislation.gov.uk/nisr/2007/46/schedule/2", strategy: scrape}
