"""`navicelle replay --video`: `clip` is what was asked for, `render` draws it, and `ffmpeg` encodes it."""
