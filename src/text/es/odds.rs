use crate::text::phrases::OddsText;

pub const TEXT: OddsText = OddsText {
    method: "Cómo se calcula",
    exact: "Exacto",
    simulated: "Simulado",
    simulation: "Simulación",
    runs: "Repeticiones",
    runs_done: "Repeticiones hechas",
    seed: "Semilla",
    new_seed: "Otra semilla",
    seed_about: "La misma semilla da siempre los mismos resultados. Al simular, queda en el enlace de esta página, para que toda la clase pueda repetir la simulación.",
    simulate: "Simular",
    progress: "Avance",
    simulated_runs: |runs| format!("Simulación terminada. Repeticiones: {runs}."),
    stopped_runs: |runs, wanted| format!("Detenida tras {runs} de {wanted} repeticiones."),
    interval: |low, high| format!("Intervalo del 95%: de {low} a {high}"),
    interval_up_to: |high| format!("Intervalo del 95%: hasta {high}"),
    none_of: |runs| format!("ninguna de {runs}"),
    all_of: |runs| format!("{runs} de {runs}"),
    more_digits: "Más cifras",
    exactly: |value| format!("Exacto: {value}"),

    one_in: |count| format!("cerca de 1 en {count}"),
    all_but_one_in: |count| format!("casi siempre: falla 1 en {count}"),
    under_one_in_a_billion: "menos de 1 en mil millones",
    all_but_certain: "casi seguro",
};
