from moonstep.ui.clinic import clinic_page

clinic_page()
