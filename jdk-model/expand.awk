# Expands the repetitions in the Java models, and writes each class to folder/PACKAGE/NAME.java.
#
#     //# for $type $Box: int Integer, long Long
#     //#   double Double
#     ...
#     //# end
#
# repeats the lines between, once for each row. On a file's first line it needs no end, and gives
# one file for each row. Repetitions do not nest.
#
#     //# include NAME
#
# stands for the members in the file NAME.members of the same folder. With "synchronized" after
# the name, its public methods get that modifier.

FNR == 1 { finish(); whole_file = /^\/\/# for / }

/^ *\/\/# for / {
    colon = index($0, ":")
    header = substr($0, 1, colon - 1)
    sub(/^ *\/\/# for /, "", header)
    name_count = split(header, names, " ")
    rows = substr($0, colon + 1)
    repeating = 1
    next
}
/^ *\/\/# include / { include($3, $4); next }
/^ *\/\/# end/ { repeat(); next }
/^ *\/\/# / { sub(/^ *\/\/#/, ""); rows = rows "," $0; next }
repeating { block = block $0 "\n"; next }
{ text = text $0 "\n" }

END { finish() }

function repeat(    row, row_count, r, n, values, copy) {
    row_count = split(rows, row, ",")
    for (r = 1; r <= row_count; r++) {
        if (split(row[r], values, " ") == 0) continue
        copy = block
        for (n = 1; n <= name_count; n++) gsub("[$]" substr(names[n], 2), values[n], copy)
        if (whole_file) write(copy); else text = text copy
    }
    block = ""
    repeating = 0
}

function include(name, modifier,    path, line, status) {
    path = FILENAME
    sub(/[^\/]*$/, name ".members", path)
    while ((status = getline line < path) > 0) {
        if (modifier != "") sub(/^  public /, "  public " modifier " ", line)
        if (repeating) block = block line "\n"; else text = text line "\n"
    }
    if (status < 0) { print FILENAME ": cannot read " path > "/dev/stderr"; exit 1 }
    close(path)
}

function finish() {
    if (repeating) repeat()
    if (text != "") write(text)
    text = ""
}

function write(source,    directory, name, path) {
    match(source, /package [a-z.]+/)
    directory = folder "/" substr(source, RSTART + 8, RLENGTH - 8)
    if (!made[directory]++) system("mkdir -p \"" directory "\"")
    match(source, /\n(public |final |abstract )*(class|enum|@?interface) [A-Za-z0-9]+/)
    name = substr(source, RSTART, RLENGTH)
    sub(/.* /, "", name)
    path = directory "/" name ".java"
    printf "%s", source > path
    close(path)
}
