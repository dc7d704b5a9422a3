"""A report as a page, a PDF or a spreadsheet. All of this runs in the worker process."""
