"""The measures as sentences, figures and charts, which page and PDF then show alike."""
