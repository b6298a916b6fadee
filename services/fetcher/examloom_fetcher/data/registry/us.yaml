# By region code. `strategy` is the reader that the documents usually need; the content decides.
cc:
  portal: https://corestandards.org
  strategy: api
  sources:
    - url: https://api.commonstandardsproject.com/api/v1/jurisdictions/{subject}
      subjects:
        math: &ccss 67810E9EF6944F9383DCC602A3484C23
        english: *ccss
        science: 71E5AA409D894EB0B43A8CD82F727BFE
al: {portal: "https://alabamaachieves.org/acad-stand", strategy: pdf}
ak: {portal: "https://education.alaska.gov/standards", strategy: pdf}
az: {portal: "https://azed.gov/standards-practices/k-12standards", strategy: pdf}
ar: {portal: "https://dese.ade.arkansas.gov", strategy: pdf}
ca: {portal: "https://cde.ca.gov/be/st/ss", strategy: pdf}
co: {portal: "https://ed.cde.state.co.us/standardsandinstruction", strategy: pdf}
ct: {portal: "https://portal.ct.gov/sde/ct-core-standards", strategy: pdf}
de: {portal: "https://education.delaware.gov", strategy: pdf}
dc: {portal: "https://osse.dc.gov/service/dc-standards-learning", strategy: pdf}
fl: {portal: "https://fldoe.org", strategy: pdf}
ga:
  portal: https://georgiastandards.org
  strategy: api
  terms: Georgia's standards data is reported to be licensed CC BY-NC-SA, for non-commercial use.
  sources:
    - url: https://case.georgiastandards.org/ims/case/v1p1/CFPackages/391c3abe-c1ec-4a4a-a942-c9e152b35102
      subjects: {english: ""}
    - url: https://case.georgiastandards.org/ims/case/v1p1/CFDocuments
      subjects: {math: "", science: "", socialstudies: ""}
hi: {portal: "https://hawaiipublicschools.org/academics/subject-matter-standards", strategy: pdf}
id: {portal: "https://sde.idaho.gov/about-us/departments/content-and-curriculum/idaho-content-standards", strategy: pdf}
il: {portal: "https://isbe.net/Pages/Standards-Courses.aspx", strategy: pdf}
in: {portal: "https://in.gov/doe/students/indiana-academic-standards", strategy: pdf}
ia: {portal: "https://educate.iowa.gov/pk-12/standards", strategy: pdf}
ks: {portal: "https://ksde.gov", strategy: pdf}
ky: {portal: "https://kystandards.org", strategy: pdf}
la: {portal: "https://doe.louisiana.gov", strategy: pdf}
me: {portal: "https://maine.gov/doe/learning/content/standardsreview", strategy: pdf}
md: {portal: "https://marylandpublicschools.org/about/pages/dcipl/index_fw.aspx", strategy: pdf}
ma: {portal: "https://doe.mass.edu/frameworks/current.html", strategy: pdf}
mi: {portal: "https://michigan.gov/mde", strategy: pdf}
mn: {portal: "https://education.mn.gov", strategy: pdf}
ms: {portal: "https://mdek12.org", strategy: pdf}
mo: {portal: "https://dese.mo.gov", strategy: pdf}
mt: {portal: "https://opi.mt.gov/Educators/Teaching-Learning/K-12-Content-Standards", strategy: pdf}
ne: {portal: "https://education.ne.gov/contentareastandards", strategy: pdf}
nv: {portal: "https://doe.nv.gov", strategy: pdf}
nh: {portal: "https://education.nh.gov", strategy: pdf}
nj: {portal: "https://nj.gov/education/standards", strategy: pdf}
nm: {portal: "https://www.srca.nm.gov/parts/title06/06.029.0010.html", strategy: pdf}
ny: {portal: "https://nysed.gov/next-generation-learning-standards", strategy: pdf}
nc: {portal: "https://dpi.nc.gov/districts-schools/classroom-resources/academic-standards", strategy: pdf}
nd: {portal: "https://nd.gov/dpi/districtsschools/k-12-education-content-standards", strategy: pdf}
oh: {portal: "https://education.ohio.gov/Topics/Learning-in-Ohio", strategy: pdf}
ok: {portal: "https://oklahoma.gov/education/services/standards-learning/oklahoma-academic-standards.html", strategy: pdf}
or: {portal: "https://www.oregon.gov/ode/educator-resources/standards/ELA/Pages/ELAStandards.aspx", strategy: pdf}
pa: {portal: "https://pdesas.org", strategy: pdf}
ri: {portal: "https://ride.ri.gov", strategy: pdf}
sc: {portal: "https://ed.sc.gov/instruction/standards", strategy: pdf}
sd: {portal: "https://doe.sd.gov/contentstandards", strategy: pdf}
tn: {portal: "https://tn.gov/education/districts/academic-standards.html", strategy: pdf}
tx:
  portal: https://tea.texas.gov/teks
  strategy: api
  terms: Texas offers its standards data for personal, non-commercial use and forbids downloads in bulk.
  sources:
    - url: https://teks-api.texasgateway.org/ims/case/v1p0/CFPackages/{subject}
      subjects:
        math: bc997e24-7f3b-5df0-a0cd-3a8ac9cf0e2e
        english: c22d9405-c1f7-51e6-9883-b3c807e67e6c
        science: &science 2ccca18f-b9cf-5710-8e66-13be2b1b71ba
        biology: *science
        chemistry: *science
        physics: *science
        socialstudies: &society a5db260d-f0b9-5315-9adb-6b41f7e18947
        history: *society
        geography: *society
ut: {portal: "https://schools.utah.gov/curr/utahcorestandards", strategy: pdf}
vt: {portal: "https://education.vermont.gov", strategy: pdf}
va: {portal: "https://doe.virginia.gov/teaching-learning-assessment/k-12-standards-instruction", strategy: pdf}
wa: {portal: "https://ospi.k12.wa.us/student-success/resources-subject-area/mathematics/mathematics-k-12-learning-standards", strategy: pdf}
wv: {portal: "https://wvde.us", strategy: pdf}
wi: {portal: "https://dpi.wi.gov/standards", strategy: pdf}
wy: {portal: "https://edu.wyoming.gov/for-district-leadership/standards", strategy: pdf}
