"""Making a small PDF, and reading any back as a viewer, a printer or a tablet's camera would."""

import unicodedata
from io import BytesIO

import pypdfium2
import zxingcpp
from pypdf import PdfReader

from reports.pdf.document import Pages, flow


def build(story, title, options):
    pages = Pages(title, options)
    flow(pages, story)
    return pages.finish()


def reader(pdf):
    return PdfReader(BytesIO(pdf))


def texts_of(pdf):
    """Each page's text on one line, with joined Arabic letters back in their plain forms."""
    texts = [page.extract_text() for page in reader(pdf).pages]
    return [" ".join(unicodedata.normalize("NFKC", text).split()) for text in texts]


def text_of(pdf):
    return " ".join(texts_of(pdf))


def bookmarks_of(pdf):
    """The page, from 1, of each top-level bookmark."""
    document = reader(pdf)
    marks = [mark for mark in document.outline if not isinstance(mark, list)]
    return {mark.title: document.get_destination_page_number(mark) + 1 for mark in marks}


def fonts_of(pdf):
    """Whether each font is embedded, by name."""
    pages = reader(pdf).pages
    fonts = [font.get_object() for page in pages for font in page["/Resources"]["/Font"].values()]
    return {
        font["/BaseFont"].rpartition("+")[2]: "/FontFile2" in font.get("/FontDescriptor", {})
        for font in fonts
    }


def page_pictures(pdf, dpi=100):
    return [page.render(scale=dpi / 72).to_pil() for page in pypdfium2.PdfDocument(pdf)]


def scan(picture):
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def letter_boxes(pdf, page=0):
    """Each visible letter with its left, bottom, right and top, in points."""
    text = pypdfium2.PdfDocument(pdf)[page].get_textpage()
    letters = [(text.get_text_range(index, 1), index) for index in range(text.count_chars())]
    return [(letter, *text.get_charbox(index)) for letter, index in letters if letter.strip()]


def left_to_right(pdf, page=0):
    """The letters of a page's top line, in the order in which they stand on the paper."""
    boxes = letter_boxes(pdf, page)
    top = max(box[4] for box in boxes)
    line = sorted((box for box in boxes if box[4] > top - 12), key=lambda box: box[1])
    return unicodedata.normalize("NFKC", "".join(box[0] for box in line))
