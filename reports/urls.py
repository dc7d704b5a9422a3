from django.urls import path

from reports.views import journal, printing, reporting, sentences, term

PDF = {"pdf": True}

app_name = "reports"
urlpatterns = [
    path("sessions/<int:pk>/report/", reporting.session, name="session"),
    path("sessions/<int:pk>/report.pdf", reporting.session, PDF, name="session_pdf"),
    path("sessions/<int:pk>/turns.csv", reporting.turns_csv, name="turns_csv"),
    path("sessions/<int:pk>/debrief/", reporting.debrief, name="debrief"),
    path("sessions/<int:pk>/certificates/", reporting.certificates, name="certificates"),
    path(
        "sessions/<int:pk>/certificates.pdf", reporting.certificates, PDF, name="certificates_pdf"
    ),
    path("tables/<int:pk>/rounds/<int:number>/record.json", reporting.record, name="record"),
    path("classes/<int:pk>/report/", reporting.school_class, name="class"),
    path("classes/<int:pk>/report.pdf", reporting.school_class, PDF, name="class_pdf"),
    path("classes/<int:pk>/sentences/", sentences.page, name="sentences"),
    path("classes/<int:pk>/sentences.pdf", sentences.sheet, name="sentences_pdf"),
    path("pupils/<int:pk>/report/", reporting.pupil, name="pupil"),
    path("pupils/<int:pk>/report.pdf", reporting.pupil, PDF, name="pupil_pdf"),
    path("pupils/<int:pk>/journal/", journal.page, name="journal"),
    path("pupils/<int:pk>/journal.pdf", journal.sheet, name="journal_pdf"),
    path("lessons/<int:number>/", term.plan, name="plan"),
    path("lessons/<int:number>/plan.pdf", term.plan, PDF, name="plan_pdf"),
    path("classes/<int:pk>/village.pdf", term.poster, name="poster"),
    path("print/", printing.kit, name="kit"),
    path("sessions/<int:pk>/tents/", printing.tents, name="tents"),
    path("classes/<int:pk>/tents/", printing.class_tents, name="class_tents"),
]
