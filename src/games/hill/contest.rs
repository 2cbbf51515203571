use crate::judge::Contest;
use crate::key;

pub const CONTEST: Contest = Contest {
    problem: "HDU 4315",
    format: key!("judge.input.hill"),
    sample: "3 3\n1 2 4\n2 1\n100 200\n",
};
