use watari::Result;
use watari::sheet::{Row, Sheet, key};

/// Each data row as `name=size`.
fn read(text: &str) -> Result<String> {
    let sheet = Sheet::read(text)?;
    let column = |row: Row, name| row.cells().position(|cell| key(cell) == name);
    let table =
        sheet.under(sheet.headers().find(|&row| column(row, "size").is_some()).expect(text));
    table.check_width()?;
    let [name, size] = ["name", "size"].map(|name| column(table.header, name).unwrap());
    let mut rows = vec![];
    for row in &table.rows {
        rows.push(format!(
            "{}={}",
            row.cell(name),
            row.quantity(size)?.map_or(-1.0, |size| size.value)
        ));
    }
    Ok(rows.join(" "))
}

#[test]
fn every_way_of_saving_gives_the_same_rows() {
    for text in [
        "name,size\na b,1234.5\nc,2",
        "\u{feff}Name;SIZE\r\na b;1234,5\r\nc;2\r\n;\r\n",
        "name\tsize\ra\u{a0}b\t1\u{a0}234,5\rc\t2\r",
        "size;name\n1.234,5;a b\n2;c\n",
        "\"name\", \"size\"\n\"a b\", \"1,234.5\"\n\"c\", \"2\"\n",
        "sep=:\nname:size\na b:1.2345E+3\nc:２\n",
        "| **name** | size |\n|---|--:|\n| a b | 1234.5 |\n| c | 2 |\n",
        "```csv\nname,size\na b,1234.5\nc,2\n```\n",
        "name size\n\"a b\"   1234.5 # large\nc\t2\n",
        "name    size\na b     1234.5\nc       2\n",
        "# name size\n\"a b\" 1234.5\nc 2\n",
        "# Exported: May\nJobs, by size\n\n,\nname,size (GB)\na b,1234.5\n\n#d,7\nc,2\n",
        ",,\n,name,,size,\n,,,GB\n,a b,,1234.5,\n,name,,size\n,c,,2\n,Total,,1236.5\n",
        "#,name,size\n1,a b,1234.5\n2,c,2\n",
    ] {
        assert_eq!(read(text).as_deref(), Ok("a b=1234.5 c=2"), "{text}");
    }
}

#[test]
fn other_numbers_settle_an_ambiguous_one() {
    assert_eq!(read("name;size\na;1,234\nb;0,5").unwrap(), "a=1.234 b=0.5");
    assert_eq!(read("name;size\na;1,234\nb;0.5").unwrap(), "a=1234 b=0.5");
    assert_eq!(read("name;size\na;1.234\nb;0,5").unwrap(), "a=1234 b=0.5");
    assert_eq!(read("name,size\na,1.234\nb,n/a").unwrap(), "a=1.234 b=-1");
    assert_eq!(read("name,size\n#1,(3)\n#2,−4").unwrap(), "#1=-3 #2=-4");
}

#[test]
fn a_refusal_names_the_line() {
    for (text, place, cause) in [
        ("name;size\r\n\r\na;1,234\r\n", "line 3, column 2", "thousands"),
        ("name;size\na;1.234\n", "line 2, column 2", "thousands"),
        ("name,size\n\"a\nb\",1\nc,about 2\n", "line 4, column 2", "not a number"),
        ("name,size\na,inf\n", "line 2, column 2", "not a number"),
        ("name,size\na,1e999\n", "line 2, column 2", "too large"),
        ("name\tsize\na\t1.150\n", "line 2, column 2", "thousands"),
        ("name,size\na,980\nb,1.150\n", "line 3, column 2", "thousands"),
        ("name,size\na,1,5\n", "line 2", "3 cells"),
        ("name,size\n\"a,1\nb,2\n", "line 2", "quote"),
        (" \n", "file", "nothing"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.place == place && error.cause.contains(cause), "{text}: {error}");
    }
}
