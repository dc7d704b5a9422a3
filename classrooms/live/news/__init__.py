"""What screens are told after a change. static/classrooms/live/types.js gives the shapes."""
