package bench_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"fightsim/internal/cli"
)

// Sheets of growing length, as the command checks them. Time and memory are
// proportional to the rows if the figures for a row stay level. The rows repeat
// 50 fights, or else each is a fight of its own.
func BenchmarkValidate(b *testing.B) {
	for _, c := range []struct {
		name   string
		fights int
		write  func(*testing.B, [][]any) []byte
	}{
		{"format=csv/fights=50", 50, asCSV},
		{"format=xlsx/fights=50", 50, asWorkbook},
		{"format=csv/fights=all", 100_000, asCSV},
	} {
		for _, rows := range []int{1_000, 10_000, 100_000} {
			b.Run(fmt.Sprintf("%s/rows=%d", c.name, rows), func(b *testing.B) {
				table := [][]any{{"defender.life", "defender.armor", "damage"}}
				for i := range rows {
					table = append(table, []any{1 + i%c.fights%1000, i % c.fights / 1000, 0.123})
				}
				timeValidation(b, c.write(b, table), rows, min(rows, c.fights))
			})
		}
	}
}

func timeValidation(b *testing.B, file []byte, rows, fights int) {
	args := strings.Fields("validate - --base battle-fury --workers 1 --format json")
	var result bytes.Buffer
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for b.Loop() {
		result.Reset()
		if code := cli.Main(b.Context(), args, bytes.NewReader(file), &result, io.Discard); code != 1 {
			b.Fatalf("exit code %d", code)
		}
	}
	runtime.ReadMemStats(&after)
	if !bytes.Contains(result.Bytes(), fmt.Appendf(nil, `"fights": %d,`, fights)) {
		b.Fatalf("want %d fights, got %.300s", fights, &result)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*rows), "ns/row")
	b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N*rows), "B/row")
}

func asCSV(_ *testing.B, table [][]any) (data []byte) {
	for _, row := range table {
		data = fmt.Appendf(data, "%v,%v,%v\n", row...)
	}
	return data
}

func asWorkbook(b *testing.B, table [][]any) []byte {
	file := excelize.NewFile()
	for i, row := range table {
		if err := file.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row); err != nil {
			b.Fatal(err)
		}
	}
	data, err := file.WriteToBuffer()
	if err != nil {
		b.Fatal(err)
	}
	return data.Bytes()
}
