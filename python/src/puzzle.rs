//! One puzzle: making it, and all that can be asked of it.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io::Cursor,
    path::PathBuf,
};

use mazerender::{Coord, Drawing, Instance, RunError, Size};
use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{PyByteArray, PyBytes, PyDict},
};

use crate::{
    convert::{Cell, buffer, bytes, cells, exception, exception_of, keywords, pair, said},
    search::Search,
    settings::Settings,
    watch::Watch,
};

/// An array's shape, and its memory.
type Array<'py> = (Vec<u32>, Bound<'py, PyByteArray>);

#[pyclass(frozen, module = "mazerender._native")]
pub struct Puzzle(pub Instance);

#[pymethods]
impl Puzzle {
    #[staticmethod]
    fn make(py: Python, watch: &Watch, settings: &Settings) -> PyResult<Self> {
        watch.run(py, |listener| Instance::new(&settings.0, listener)).map(Self)
    }

    #[staticmethod]
    fn from_bytes(
        py: Python,
        watch: &Watch,
        settings: &Settings,
        name: PathBuf,
        content: &[u8],
    ) -> PyResult<Self> {
        watch
            .run(py, |listener| Instance::from_bytes(name, content, &settings.0, listener))
            .map(Self)
    }

    #[staticmethod]
    fn from_tiles(
        py: Python,
        watch: &Watch,
        settings: &Settings,
        size: Cell,
        tiles: &[u8],
    ) -> PyResult<Self> {
        let size = Size::new(size.0, size.1);
        watch.run(py, |listener| Instance::from_tiles(size, tiles, &settings.0, listener)).map(Self)
    }

    #[staticmethod]
    fn from_connections(
        py: Python,
        watch: &Watch,
        settings: &Settings,
        size: Cell,
        sides: &[u8],
    ) -> PyResult<Self> {
        let size = Size::new(size.0, size.1);
        watch
            .run(py, |listener| Instance::from_connections(size, sides, &settings.0, listener))
            .map(Self)
    }

    fn with_costs(&self, py: Python, watch: &Watch, size: Cell, costs: &[u8]) -> PyResult<Self> {
        watch.run(py, |_| {
            let costs: Vec<_> =
                costs.as_chunks().0.iter().map(|&it| f64::from_ne_bytes(it)).collect();
            self.0.with_costs(Size::new(size.0, size.1), &costs).map(Self)
        })
    }

    #[staticmethod]
    fn unpack(py: Python, watch: &Watch, packed: &[u8]) -> PyResult<Self> {
        watch.run(py, |_| Instance::unpack(packed)).map(Self)
    }

    fn pack<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        bytes(py, &py.detach(|| self.0.pack()))
    }

    fn equals(&self, other: &Self) -> bool {
        self.0.puzzle() == other.0.puzzle()
    }

    fn hash(&self) -> u64 {
        let (maze, mut hasher) = (self.0.puzzle().maze(), DefaultHasher::new());
        maze.cells().flat_map(|cell| maze.neighbours(cell)).for_each(|it| it.hash(&mut hasher));
        (self.start(), self.targets()).hash(&mut hasher);
        hasher.finish()
    }

    fn size(&self) -> Cell {
        let size = self.0.puzzle().maze().size();
        (size.rows, size.cols)
    }

    fn shape(&self) -> &'static str {
        self.0.puzzle().maze().shape().name()
    }

    fn kind(&self) -> &'static str {
        self.0.puzzle().maze().kind().name()
    }

    fn dialect(&self) -> Option<&'static str> {
        self.0.dialect().map(mazerender::Dialect::name)
    }

    fn seed(&self) -> Option<(u64, u64)> {
        self.0.settings().seed.map(|seed| (seed, self.0.settings().index().get()))
    }

    fn start(&self) -> Cell {
        pair(self.0.puzzle().start())
    }

    fn targets(&self) -> Vec<Cell> {
        self.0.puzzle().targets().iter().copied().map(pair).collect()
    }

    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        cells(py, self.measures(py).0, self.0.puzzle().maze().cells())
    }

    /// The open cells, the dead ends and the loops.
    fn measures(&self, py: Python) -> (u64, u64, u64) {
        let measures = py.detach(|| self.0.puzzle().maze().measures());
        (measures.cells, measures.dead_ends, measures.loops)
    }

    fn difficulty(&self, py: Python, watch: &Watch) -> PyResult<f64> {
        watch.run(py, |_| Ok(self.0.difficulty()))
    }

    fn flaws(&self, py: Python) -> Vec<String> {
        py.detach(|| self.0.puzzle().flaws().iter().map(ToString::to_string).collect())
    }

    fn moves(&self, py: Python, settings: &Settings, cell: Cell) -> PyResult<Vec<(Cell, f64)>> {
        let moves = self.0.moves(Coord::new(cell.0, cell.1), &settings.0);
        let moves = moves.map_err(|error| exception(py, &error.message()))?;
        Ok(moves.into_iter().map(|(cell, cost)| (pair(cell), cost)).collect())
    }

    fn tiles<'py>(&self, py: Python<'py>, watch: &Watch) -> PyResult<Array<'py>> {
        let (size, tiles) = watch.run(py, |_| self.0.tiles())?;
        Ok((vec![size.rows, size.cols], buffer(py, &tiles, |it| [it])?))
    }

    fn solution<'py>(
        &self,
        py: Python<'py>,
        watch: &Watch,
        search: &Search,
    ) -> PyResult<Array<'py>> {
        let (size, tiles) = watch.run(py, |_| self.0.solution(&search.0))?;
        Ok((vec![size.rows, size.cols], buffer(py, &tiles, |it| [it])?))
    }

    fn connections<'py>(&self, py: Python<'py>, watch: &Watch) -> PyResult<Array<'py>> {
        let ((rows, cols), open) = (self.size(), watch.run(py, |_| self.0.connections())?);
        Ok((vec![2, rows, cols], buffer(py, &open, |it| [it])?))
    }

    fn costs<'py>(&self, py: Python<'py>, watch: &Watch) -> PyResult<Array<'py>> {
        let ((rows, cols), costs) = (self.size(), watch.run(py, |_| self.0.costs())?);
        Ok((vec![rows, cols], buffer(py, &costs, f64::to_ne_bytes)?))
    }

    fn solve(&self, py: Python, watch: &Watch, settings: &Settings) -> PyResult<Search> {
        watch.run(py, |listener| self.0.solve(&settings.0, listener)).map(Search)
    }

    fn grade<'py>(
        &self,
        py: Python<'py>,
        watch: &Watch,
        settings: &Settings,
        answer: &[u8],
    ) -> PyResult<Bound<'py, PyDict>> {
        let (grade, fields) =
            (watch.run(py, |_| self.0.grade(answer, &settings.0))?, PyDict::new(py));
        fields.set_item("verdict", grade.verdict().name())?;
        fields.set_item("passes", grade.verdict().passes())?;
        fields.set_item("steps", grade.steps())?;
        fields.set_item("cost", grade.cost())?;
        fields.set_item("best_cost", grade.best_cost())?;
        fields.set_item("first_wrong_step", grade.first_wrong_step())?;
        fields.set_item("matches", grade.matches().map(keywords))?;
        fields.set_item("message", said(grade.message()).1)?;
        Ok(fields)
    }

    fn check(
        &self,
        py: Python,
        watch: &Watch,
        settings: &Settings,
        answer: Option<&[u8]>,
    ) -> PyResult<()> {
        watch.run(py, |_| self.drawing(settings, answer, None).map(drop))
    }

    fn write<'py>(
        &self,
        py: Python<'py>,
        watch: &Watch,
        settings: &Settings,
        answer: Option<&[u8]>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        bytes(py, &self.written(py, watch, settings, answer)?)
    }

    fn save(
        &self,
        py: Python,
        watch: &Watch,
        settings: &Settings,
        answer: Option<&[u8]>,
        path: PathBuf,
    ) -> PyResult<()> {
        watch.run(py, |listener| {
            self.drawing(settings, answer, Some(path.clone()))?.save(path, listener)
        })
    }

    /// The settings must ask for a PNG.
    fn pixels<'py>(
        &self,
        py: Python<'py>,
        watch: &Watch,
        settings: &Settings,
        answer: Option<&[u8]>,
    ) -> PyResult<Array<'py>> {
        let damaged = |error: png::DecodingError| PyValueError::new_err(error.to_string());
        let file = Cursor::new(self.written(py, watch, settings, answer)?);
        let mut decoder = png::Decoder::new_with_limits(file, png::Limits { bytes: usize::MAX });
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = reader.info().size();
        let shape = vec![height, width, reader.output_color_type().0.samples() as u32];
        let len: usize = shape.iter().map(|&it| it as usize).product();
        if RunError::check_memory(len as u64).is_err() {
            let why = format!(
                "{width}x{height} pixels need {} MiB, which cannot be had; lower `cell` or `width`, \
                or save the figure to a file",
                len >> 20
            );
            return Err(exception_of(py, ("limit", why, vec!["cell", "width"])));
        }
        // No other thread has the new buffer, so it can be filled without the GIL.
        let fill =
            |pixels: &mut [u8]| py.detach(|| reader.next_frame(pixels).map(drop)).map_err(damaged);
        Ok((shape, PyByteArray::new_with(py, len, fill)?))
    }
}

impl Puzzle {
    fn drawing<'a>(
        &'a self,
        settings: &Settings,
        answer: Option<&'a [u8]>,
        output: Option<PathBuf>,
    ) -> Result<Drawing<'a>, RunError> {
        let mut settings = settings.0.clone();
        settings.output = output;
        match answer {
            Some(answer) => self.0.graded_drawing(answer, &settings),
            None => self.0.drawing(&settings),
        }
    }

    fn written(
        &self,
        py: Python,
        watch: &Watch,
        settings: &Settings,
        answer: Option<&[u8]>,
    ) -> PyResult<Vec<u8>> {
        watch.run(py, |listener| {
            let mut file = Vec::new();
            self.drawing(settings, answer, None)?.write(watch.writer(&mut file), listener)?;
            Ok(file)
        })
    }
}
