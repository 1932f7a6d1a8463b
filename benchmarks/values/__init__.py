"""Values beside dateparser and Recognizers-Text: right, wrong, no answer, and speed."""
