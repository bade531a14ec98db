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
    seed_about: "La misma semilla da siempre los mismos resultados. Al simular queda en el enlace de esta página, para que toda la clase pueda repetirlo.",
    simulate: "Simular",
    progress: "Avance",
    simulated_runs: |runs| format!("Simulación terminada. Repeticiones: {runs}."),
    interval: |low, high| format!("Intervalo del 95%: de {low} a {high}"),
    exactly: |value| format!("Exacto: {value}"),
};
