use watari::memory::{Job, JobsFile};

fn jobs(text: &str) -> Vec<Job> {
    JobsFile::read(text).unwrap().jobs
}

const HEADER: &str = "name,arrival,memory,local_time,pooled_time";

#[test]
fn every_field_is_read() {
    let read = jobs(
        "name,type,arrival,memory,groups,local_time,pooled_time,access\n007,db,1.5,64,2,95,100,12\nb,,0,1,,1,2,\n",
    );
    let first = Job {
        name: Some("007".to_owned()),
        kind: Some("db".to_owned()),
        arrival: Some(1.5),
        memory: 64.0,
        groups: Some(2),
        local_time: 95.0,
        pooled_time: 100.0,
        access: Some(12.0),
    };
    assert_eq!(read[0], first);
    assert_eq!((&read[1].kind, read[1].groups, read[1].access), (&None, None, None));
}

#[test]
fn other_spellings_and_units_give_the_same_jobs() {
    let clean = jobs(&format!("{HEADER}\na,0,0.5,2.85,3\nb,90,2048,3600,5400\n"));
    for text in [
        "Measured in May\r\n\r\nJob;Submit time;Mem (GB);T1;T2\r\na;0;0,5;2,85;3\r\nb;90;2048;3600;5400\r\n",
        "cxl_time_ms\tlocal_time_ms\tmem_mb\tarrival_min\tname\n3000\t2850\t512\t0\ta\n5400000\t3600000\t2097152\t1.5\tb\n",
        "name,arrival,memory [bytes],local_time,pooled_time\na,0,536870912,2850 ms,3s\nb,1.5 min,2T,1:00:00,0-01:30:00\n",
        "name,submit,memory,local_time,pooled_time\na,2024-02-29T23:59:00,.5,0:00:02.85,3\nb,2024-03-01 00:00:30,2048,1 h,90 min\n",
    ] {
        assert_eq!(jobs(text), clean, "{text}");
    }
}

#[test]
fn a_bad_value_is_named_by_its_line_and_field() {
    for (row, field) in [
        ("b,0,1,fast,2", "local_time"),
        ("b,0,1,1,0", "pooled_time"),
        ("b,0,1,1", "pooled_time"),
        ("b,0,-4,1,2", "memory"),
        ("b,0,4 s,1,2", "memory"),
        ("b,,1,1,2", "arrival"),
        ("b,2024-05-01 09:00:00,1,1,2", "arrival"),
        ("b,0,1,1:30,2", "local_time"),
        ("b,0,1,1,1e308 h", "pooled_time"),
    ] {
        let error = JobsFile::read(&format!("{HEADER}\na,0,1,1,2\n\n{row}\n")).unwrap_err();
        assert_eq!(error.place, format!("line 4, {field}"), "{row}");
    }
}

#[test]
fn a_bad_header_says_what_is_wrong_with_it() {
    for (text, words) in [
        ("1,2,3", "no header"),
        ("submit,memory,local_time,pooled_time\n45413.4,2,3,4", "may count days"),
        ("memory,local_time\n1,2", "no column pooled_time"),
        ("memory,local_time,pooled_time", "no job"),
        ("arival,memory,local_time,pooled_time\n1,2,3,4", "Did you mean \"arrival\""),
        ("memory,local_time,pooled_time,Local time\n1,2,3,4", "two columns"),
        ("memory,local_time (weeks),pooled_time\n1,2,3", "not a unit"),
        ("memory,local_time,pooled_time,groups\n1,2,3,1.5", "number of groups"),
    ] {
        let error = JobsFile::read(text).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn what_is_left_out_is_said() {
    let notices = JobsFile::read("memory,local_time,pooled_time,user\n1,2,3,x").unwrap().notices;
    assert!(notices[0].contains("user") && notices[1].contains("arrives at 0"), "{notices:?}");
    let notices =
        JobsFile::read("type,arrival (s),memory,t1,t2\nsort,45000,1,2,3\nSort,45001,1,2,3")
            .unwrap()
            .notices;
    assert_eq!(notices, ["\"sort\" and \"Sort\" are spelt differently, so they are two types."]);
}

fn arrivals(heading: &str, dates: &[&str]) -> Result<Vec<f64>, String> {
    let rows: String = dates.iter().map(|date| format!("\n{date};1;1;1")).collect();
    let file = JobsFile::read(&format!("{heading};memory;t1;t2{rows}"))
        .map_err(|error| error.to_string())?;
    Ok(file.jobs.iter().map(|job| job.arrival.unwrap()).collect())
}

#[test]
fn dates_are_read_in_the_one_order_that_fits() {
    for (heading, dates) in [
        ("arrival", ["2024-05-12T23:00:00-02:00", "2024-05-14 10:30+09:00"]),
        ("arrival", ["2024-05-12T23:00:00,5-02", "2024-05-14T10:30:00.500+0900[Asia/Tokyo]"]),
        ("arrival", ["2024-05-12 01:00:00 UTC", "2024-05-13T01:30:00Z"]),
        ("arrival", ["2024/5/12", "2024/5/13 0:30"]),
        ("arrival", ["12.05.2024 09:00", "13.05.2024 09:30"]),
        ("arrival", ["5/12/2024 12:00 PM", "5/13/2024 12:30:00 pm"]),
        ("arrival (dd/mm)", ["01/05/2024 09:00", "02/05/2024 09:30"]),
        ("arrival (mm/dd/yyyy)", ["05/01/2024 09:00", "05/02/2024 09:30"]),
    ] {
        assert_eq!(arrivals(heading, &dates), Ok(vec![0.0, 24.5 * 3600.0]), "{dates:?}");
    }
    for (dates, words) in [
        (["01/05/2024 09:00", "02/05/2024 09:30"], "day or its month first"),
        (["2024-05-01 09:00Z", "2024-05-01 09:30"], "line 3, arrival"),
        (["05/13/2024 09:00", "13/05/2024 09:00"], "line 3, arrival"),
        (["2023-02-28 09:00", "2023-02-29 09:00"], "not a date"),
        (["01/05/24 09:00", "13/05/24 09:00"], "not a date"),
    ] {
        assert!(arrivals("arrival", &dates).unwrap_err().contains(words), "{dates:?}");
    }
}

#[test]
fn a_slowdown_stands_for_the_pooled_time() {
    let read = jobs("memory,local_time,slowdown\n1,3,1.1\n1,2 min,1.5x");
    assert_eq!([read[0].pooled_time, read[1].pooled_time], [3.3, 180.0]);
    for unclear in ["0.25", "25%"] {
        let error = JobsFile::read(&format!("memory,local_time,slowdown\n1,3,{unclear}"));
        assert_eq!(error.unwrap_err().place, "line 2, slowdown");
    }
}

#[test]
fn a_job_named_like_a_sum_is_still_a_job() {
    let read = jobs("name,memory,t1,t2\nsum,1,2,3\nmean,1,2,3\nword sum,1,2,3\nTotal,3,6,9");
    assert_eq!(read.len(), 3);
}
