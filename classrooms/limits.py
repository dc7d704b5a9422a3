"""Every limit of the classroom, each set well above real use."""

NAME_LENGTH = 80
NOTE_LENGTH = 10_000
TABLES_PER_SESSION = 60
PUPILS_PER_SESSION = 400
ROUNDS_PER_TABLE = 100

MESSAGE_BYTES = 8192
MESSAGES_PER_10_SECONDS = 600
SOCKETS_PER_DEVICE = 12

WRONG_CODES_PER_BROWSER = 15  # In a minute.
WRONG_CODES_PER_ADDRESS = 200  # In a minute: a whole school may share one address.
