//! The program behind `benches/run`, which starts it in `benches/`.

mod budget;
mod drawing;
mod measurement;
mod picture;
mod reference;
mod reference_cards;
mod reference_ui;
mod reference_web;
mod report;
mod workload;

use std::{env, error::Error, process::ExitCode};

use measurement::{Measurement, STAGELET};
use workload::{WORKLOADS, Workload};

type Result<T, E = Box<dyn Error>> = std::result::Result<T, E>;

const USAGE: &str = "usage: benches/run [--json] [--subject NAME] [--check-budgets] [WORKLOAD...]

  --json           print one line of JSON for each measurement instead of the table
  --subject NAME   measure only stagelet, or only one peer
  --check-budgets  measure only Stagelet's deterministic figures, and fail if one is over budget";

#[derive(Default)]
struct Options {
    json: bool,
    check_budgets: bool,
    subject: Option<String>,
    workloads: Vec<&'static Workload>,
}

impl Options {
    fn parse(mut args: impl Iterator<Item = String>) -> Result<Self> {
        let mut options = Self::default();
        while let Some(arg) = args.next() {
            match arg.as_str() {
                "--json" => options.json = true,
                "--check-budgets" => options.check_budgets = true,
                "--subject" => options.subject = Some(args.next().ok_or("--subject needs a name")?),
                name => options
                    .workloads
                    .push(Workload::named(name).ok_or(format!("no option or workload {name}"))?),
            }
        }
        if options.workloads.is_empty() {
            options.workloads.extend(&WORKLOADS);
        }
        if options.runs().next().is_none() {
            return Err("that leaves nothing to measure".into());
        }
        Ok(options)
    }

    fn runs(&self) -> impl Iterator<Item = (&'static Workload, &'static str)> {
        let all = self
            .workloads
            .iter()
            .flat_map(|&workload| [(workload, workload.peer), (workload, STAGELET)]);
        all.filter(|(_, subject)| self.subject.as_ref().is_none_or(|only| only == subject)).filter(
            |&(workload, subject)| {
                if self.check_budgets {
                    subject == STAGELET && workload.is_deterministic()
                } else {
                    measurement::folder(workload, subject).exists()
                }
            },
        )
    }
}

fn main() -> ExitCode {
    let help =
        format!("{USAGE}\n\nworkloads: {}", WORKLOADS.map(|workload| workload.name).join(" "));
    if env::args().any(|arg| arg == "--help" || arg == "-h") {
        println!("{help}");
        return ExitCode::SUCCESS;
    }
    match Options::parse(env::args().skip(1)) {
        Ok(options) => run(&options),
        Err(error) => {
            eprintln!("error: {error}\n\n{help}");
            ExitCode::from(2)
        }
    }
}

/// Carries on past a failure, so that one broken subject doesn't hide the other figures.
fn run(options: &Options) -> ExitCode {
    let mut measurements = Vec::new();
    let mut failures = Vec::new();
    for (workload, subject) in options.runs() {
        eprintln!("measuring {} with {subject}", workload.name);
        let outcome = Measurement::take(workload, subject).and_then(|measurement| {
            if options.json {
                println!("{}", report::json(&measurement));
            }
            let outcome = if options.check_budgets { budget::check(&measurement) } else { Ok(()) };
            measurements.push(measurement);
            outcome
        });
        failures.extend(
            outcome.err().map(|error| format!("{} with {subject}: {error}", workload.name)),
        );
    }
    if !options.json {
        print!("{}", report::table(&measurements));
    }
    for failure in &failures {
        eprintln!("error: {failure}");
    }
    if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
